class_name Poses
## Chooses which of a figure's clips shows an action, by its attack and its phase.

const ENRAGED: String = "_enraged"


## `windup_ATTACK` if there is one, or `windup_b` for an attack in the `b_attacks` metadata, or `windup`.
## Each gives way to its `_enraged` twin in the second phase.
static func clip_of(frames: SpriteFrames, action: String, attack: String, is_enraged: bool) -> String:
	var own: String = action + "_" + attack
	if is_enraged and frames.has_animation(own + ENRAGED):
		return own + ENRAGED
	# A wind-up may outlast the first phase, and must not bring the old drawing back.
	if frames.has_animation(own) and not (is_enraged and frames.has_animation(action + ENRAGED)):
		return own
	var shared: String = action
	if frames.has_animation(action + "_b") and attack in frames.get_meta(&"b_attacks", []):
		shared += "_b"
	return shared + ENRAGED if is_enraged and frames.has_animation(shared + ENRAGED) else shared
