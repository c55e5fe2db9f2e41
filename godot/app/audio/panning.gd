class_name Panning
## From which side an event is heard.

## What happens within this share of the screen's width from its middle is heard in the middle.
const MIDDLE := 0.16
## The place of what befalls the hero, and of an event that has none.
const NOWHERE := Vector2.INF


## -1 for the left, 0 for the middle and 1 for the right.
static func side_of(event: RunEvent, stage: Stage) -> int:
	var at := _place_of(event)
	if at == NOWHERE:
		return 0
	var across := stage.screen_position_of(at).x / stage.get_viewport_rect().size.x - 0.5
	return int(signf(across)) if absf(across) > MIDDLE else 0


static func _place_of(event: RunEvent) -> Vector2:
	var at := NOWHERE
	match event.type:
		RunEvent.Type.LANDED:
			at = (event as RunEvent.Landed).area.origin
		RunEvent.Type.TOUCHED:
			at = (event as RunEvent.Touched).at
		RunEvent.Type.LOOSED:
			at = (event as RunEvent.Loosed).at
		RunEvent.Type.SHOT_ENDED:
			at = (event as RunEvent.ShotEnded).at
		RunEvent.Type.DIED:
			at = (event as RunEvent.Died).at
		RunEvent.Type.SLAMMED:
			at = (event as RunEvent.Slammed).at
		RunEvent.Type.JUMPED:
			at = (event as RunEvent.Jumped).to
		RunEvent.Type.SURFACED:
			at = (event as RunEvent.Surfaced).at
		RunEvent.Type.PROP_STRUCK:
			at = _middle_of((event as RunEvent.PropStruck).cell)
		RunEvent.Type.PROP_REARMED:
			at = _middle_of((event as RunEvent.PropRearmed).cell)
		RunEvent.Type.HURT:
			var hurt := event as RunEvent.Hurt
			at = NOWHERE if hurt.actor == Core.HERO else hurt.at
		RunEvent.Type.HEALED:
			var healed := event as RunEvent.Healed
			at = NOWHERE if healed.actor == Core.HERO else healed.at
		RunEvent.Type.BLOCKED:
			var blocked := event as RunEvent.Blocked
			at = NOWHERE if blocked.actor == Core.HERO else blocked.at
	return at


static func _middle_of(cell: Vector2i) -> Vector2:
	return (Vector2(cell) + Vector2(0.5, 0.5)) * Core.CELL
