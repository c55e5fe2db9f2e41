class_name PropEffects
extends Node
## Shows what happens to the floor's furniture: props that are used, set off or ready again, traps and gates.

const LIFT := ImpactLayer.LIFT

@export var camera: StageCamera
@export var flashes: Flashes
@export var impacts: ImpactLayer
@export var jumps: JumpLayer

## Of this tick: the prop that was used, and the cells of the gate that opened.
var _used: Array[Vector2] = []
var _opened: Array[Vector2] = []


func play(event: RunEvent) -> void:
	match event.type:
		RunEvent.Type.PROP_USED:
			_use(FloorGrid.centre_of((event as RunEvent.PropUsed).cell))
		RunEvent.Type.PROP_STRUCK:
			var at: Vector2 = FloorGrid.centre_of((event as RunEvent.PropStruck).cell)
			impacts.sparks(at + LIFT / 2.0, Colours.of.dust, 8, Vector2.UP, 55.0)
		RunEvent.Type.PROP_REARMED:
			var at: Vector2 = FloorGrid.centre_of((event as RunEvent.PropRearmed).cell)
			impacts.impact("glint", at + LIFT)
			flashes.on_floor(at, Colours.of.reward, 30.0, 0.4)
		RunEvent.Type.TRAP_SPRUNG:
			var at: Vector2 = FloorGrid.centre_of((event as RunEvent.TrapSprung).cell)
			impacts.sparks(at, Colours.of.dust, 6, Vector2.UP, 40.0)
		RunEvent.Type.GATE_OPENED:
			_opened.append(FloorGrid.centre_of((event as RunEvent.GateOpened).cell))
			_open_way(_opened[-1])
		RunEvent.Type.PASSAGE_FOUND:
			_open_way(FloorGrid.centre_of((event as RunEvent.PassageFound).cell))


## A key flies from a signpost or a lever to the gate that it has opened, so that the eye is led there.
func end_tick() -> void:
	if not _used.is_empty() and not _opened.is_empty():
		var middle: Vector2 = (_opened[0] + _opened[-1]) / 2.0
		jumps.carry(BadgeLayer.KEY, _used[0] + LIFT * 2.0, middle + LIFT, Colours.of.reward)
	_used.clear()
	_opened.clear()


func _use(at: Vector2) -> void:
	_used.append(at)
	impacts.sparks(at + LIFT, Colours.of.reward, 10, Vector2.UP, 50.0)
	flashes.on_floor(at, Colours.of.reward, 50.0, 0.5)


func _open_way(at: Vector2) -> void:
	impacts.impact("puff", at)
	flashes.on_floor(at, Colours.of.reward, 56.0, 1.4)
	camera.shake(2.5)
