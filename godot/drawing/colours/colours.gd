@tool
class_name Colours
## The game's colours, as a script reads them: `Colours.of.danger`.

const PATH := "res://colours.tres"

## Not a constant, or each role would be read once, when a script is compiled.
static var of: ColourRoles = preload(PATH)
