//! A film of one layout, read as another.

use std::collections::BTreeMap;

use hollowdeep_core::{content::CharmDef, id::Id};
use hollowdeep_views::wire::Wire;

use super::{CONTENT, cast};
use crate::{
    conform::{conform, unread},
    datum::Datum,
    decode::Decoder,
    encode::Encoder,
    layout::Node,
};

mod old {
    use super::*;

    #[derive(Debug, Clone, PartialEq, Wire)]
    pub enum Event {
        Rang { times: u8 },
        Cracked,
        Took { charm: Id<CharmDef> },
    }

    #[derive(Debug, Clone, PartialEq, Wire)]
    pub struct Scene {
        pub heat: i32,
        pub coin: u32,
        pub words: BTreeMap<String, i32>,
        pub events: Vec<Event>,
    }
}

mod new {
    use super::*;

    #[derive(Debug, Clone, PartialEq, Wire)]
    pub enum Event {
        Lit,
        Took { charm: Id<CharmDef> },
        Rang { is_loud: bool, times: u8 },
    }

    #[derive(Debug, Clone, PartialEq, Wire)]
    pub struct Scene {
        pub events: Vec<Event>,
        pub wax: Option<u32>,
        pub words: BTreeMap<String, i32>,
        pub coin: Option<u32>,
    }
}

#[test]
fn fields_and_variants_are_found_by_name_whatever_was_added_dropped_or_moved() {
    let filmed = Node::unflatten(&Node::of_type(&old::Scene::describe()).flatten()).unwrap();
    let today = Node::of_type(&new::Scene::describe());
    let (charm, words) = (CONTENT.charms.ids().next().unwrap(), BTreeMap::from([("año".to_owned(), -3)]));
    let events = vec![
        old::Event::Cracked,
        old::Event::Rang { times: 3 },
        old::Event::Took { charm: Id::of("retired") },
        old::Event::Took { charm },
    ];
    let scene = old::Scene { heat: 5, coin: 70, words: words.clone(), events };
    let mut encoder = Encoder::new(&filmed);
    encoder.item(&filmed, &mut Datum::blank(&filmed), Datum::of(&filmed, scene.into_value()), false);
    let mut datum = Datum::blank(&filmed);
    Decoder::new(&filmed, encoder.columns.take()).item(&filmed, &mut datum, false).unwrap();

    let events = vec![new::Event::Rang { is_loud: false, times: 3 }, new::Event::Took { charm }];
    let read = new::Scene::from_value(&conform(&today, &filmed, &datum, &cast()).unwrap());
    assert_eq!(read, Ok(new::Scene { events, wax: None, words, coin: Some(70) }));
    assert_eq!(unread(&today, &filmed), ["heat", "events.Cracked"]);
}
