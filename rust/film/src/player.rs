//! Plays a film, scene by scene or from any tick.

use hollowdeep_views::{scene::Scene, wire::Wire};

use crate::{
    Film, FilmError, Result,
    columns::Columns,
    conform::conform,
    datum::Datum,
    decode::Decoder,
    layout::{Node, TODAY},
    repair::{Cast, repair},
};

pub struct Player {
    film: Film,
    layouts: Vec<Node>,
    head: Head,
    /// The last reel that was unpacked, which is most of the cost of a seek.
    unpacked: (usize, Columns),
    scene: Scene,
}

/// A place in the film.
struct Head {
    reel: usize,
    /// How many of its scenes have been decoded.
    decoded: u32,
    decoder: Decoder,
    datum: Datum,
}

impl Head {
    /// On the reel's first scene.
    fn at_start(layout: &Node, (reel, columns): (usize, Columns)) -> Result<Self> {
        let decoder = Decoder::new(layout, columns);
        let mut head = Self { reel, decoded: 0, decoder, datum: Datum::blank(layout) };
        head.advance(layout)?;
        Ok(head)
    }

    fn advance(&mut self, layout: &Node) -> Result<()> {
        self.decoded += 1;
        self.decoder.item(layout, &mut self.datum, false)
    }

    fn scene(&self, layout: &Node, cast: &Cast) -> Result<Scene> {
        let scene =
            conform(&TODAY, layout, &self.datum, cast).and_then(|value| Scene::from_value(&value).ok());
        let mut scene = scene.ok_or(FilmError::Damaged("a scene cannot be shown"))?;
        repair(&mut scene, cast)?;
        Ok(scene)
    }

    /// Without the cost of the whole scene.
    fn tick(&self, layout: &Node) -> Option<i64> {
        let (mut node, mut datum) = (layout, &self.datum);
        for name in ["action", "frame", "tick"] {
            let (place, Datum::List(fields)) =
                (node.children.iter().position(|child| child.name == name)?, datum)
            else {
                return None;
            };
            (node, datum) = (&node.children[place], fields.get(place)?);
        }
        if let Datum::Int(tick) = datum { Some(*tick) } else { None }
    }
}

impl Player {
    /// On the film's first scene.
    pub fn new(film: Film, cast: &Cast) -> Result<Self> {
        let layouts = film.open_layouts()?;
        let first = film.reels.first().ok_or(FilmError::Damaged("it is empty"))?;
        let (layout, unpacked) = (&layouts[first.layout as usize], (0, first.columns()?));
        let head = Head::at_start(layout, unpacked.clone())?;
        let scene = head.scene(layout, cast)?;
        Ok(Self { film, layouts, head, unpacked, scene })
    }

    pub fn film(&self) -> &Film {
        &self.film
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn is_over(&self) -> bool {
        self.is_reel_over() && self.head.reel + 1 == self.film.reels.len()
    }

    fn is_reel_over(&self) -> bool {
        self.head.decoded >= self.film.reels[self.head.reel].span.scenes
    }

    /// Goes to the next scene; past the last, nothing happens. After an error the scene is as it was, and
    /// the next step passes over the rest of that reel.
    pub fn step(&mut self, cast: &Cast) -> Result<()> {
        self.scene.action.events.clear();
        if self.is_over() {
            return Ok(());
        }
        if self.is_reel_over() {
            return self.go_to(self.head.reel + 1, 0, cast);
        }
        let layout = &self.layouts[self.film.reels[self.head.reel].layout as usize];
        let scene = self.head.advance(layout).and_then(|()| self.head.scene(layout, cast));
        self.show(scene)
    }

    /// Goes to the first scene of that tick on the deepest floor that has it, or to the nearest before.
    pub fn seek(&mut self, tick: u32, cast: &Cast) -> Result<()> {
        let reel = self.film.reels.iter().rposition(|reel| reel.span.first_tick <= tick);
        self.go_to(reel.unwrap_or(0), tick, cast)
    }

    fn go_to(&mut self, reel: usize, tick: u32, cast: &Cast) -> Result<()> {
        self.head.reel = reel;
        let scene = self.wind_to(reel, tick, cast);
        self.show(scene)
    }

    fn wind_to(&mut self, reel: usize, tick: u32, cast: &Cast) -> Result<Scene> {
        let stored = &self.film.reels[reel];
        if self.unpacked.0 != reel {
            self.unpacked = (reel, stored.columns()?);
        }
        let layout = &self.layouts[stored.layout as usize];
        let mut head = Head::at_start(layout, self.unpacked.clone())?;
        while head.decoded < stored.span.scenes && head.tick(layout).is_some_and(|now| now < tick.into()) {
            head.advance(layout)?;
        }
        self.head = head;
        self.head.scene(layout, cast)
    }

    fn show(&mut self, scene: Result<Scene>) -> Result<()> {
        match scene {
            Ok(scene) => self.scene = scene,
            Err(error) => {
                self.head.decoded = u32::MAX;
                return Err(error);
            }
        }
        Ok(())
    }
}
