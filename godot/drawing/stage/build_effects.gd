class_name BuildEffects
extends Node
## Shows what charms and the candle do: chains, slams, ground that is used, counters and wax.

const LIFT := ImpactLayer.LIFT

@export var figures: FigureLayer
@export var camera: StageCamera
@export var flashes: Flashes
@export var impacts: ImpactLayer
@export var hero_impacts: ImpactLayer
@export var jumps: JumpLayer
@export var preloader: ArtPreloader


func play(event: RunEvent) -> void:
	match event.type:
		RunEvent.Type.JUMPED:
			var jump := event as RunEvent.Jumped
			jumps.add(jump.from + LIFT, jump.to + LIFT, SchoolLook.colour_of(jump.school))
		RunEvent.Type.SLAMMED:
			impacts.impact("slam", (event as RunEvent.Slammed).at + LIFT)
			camera.nudge(2.0)
		RunEvent.Type.ZONE_USED:
			impacts.impact("rise", (event as RunEvent.ZoneUsed).at + LIFT)
		RunEvent.Type.STORED:
			var tone: Color = preloader.tone_of((event as RunEvent.Stored).keyword)
			hero_impacts.gather(figures.hero().position + CounterPips.FROM_FEET, tone, 3)
		RunEvent.Type.SPENT:
			_spend(event as RunEvent.Spent)
		RunEvent.Type.WAX_GAINED:
			hero_impacts.impact("wax", figures.hero().chest())
			flashes.on_floor(figures.hero().position, Colours.of.wax_of_floor, 60.0, 0.5)
		RunEvent.Type.WAX_SPENT:
			hero_impacts.sparks(figures.hero().chest(), Colours.of.wax_of_floor, 6, Vector2.DOWN, 30.0)
		RunEvent.Type.CANDLE_OUT:
			impacts.impact("puff", figures.hero().crown())
			Haptics.vibrate(60)


## A larger store flies further.
func _spend(event: RunEvent.Spent) -> void:
	var tone: Color = preloader.tone_of(event.keyword)
	var size: float = minf(event.count, CounterPips.MOST_PIPS)
	hero_impacts.sparks(figures.hero().chest(), tone, 8, Vector2.ZERO, 40.0 + 14.0 * size)
	flashes.on_floor(figures.hero().position, tone, 30.0 + 8.0 * size, 0.3)
