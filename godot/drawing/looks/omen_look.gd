class_name OmenLook
extends Resource
## How an omen colours a floor. It lies beside the omen's icon.

## Tints the ambient light and drifts over the floor. Alpha is its strength.
@export var haze: Color = Color(Color.WHITE, 0.4)


static func path_of(omen: String) -> String:
	return "res://icons/omen/%s.tres" % omen
