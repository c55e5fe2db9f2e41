class_name SandboxPace
extends RefCounted
## How time passes in the sandbox, and who plays. It outlives each screen.

var is_paused := false
## Time passes with no key down.
var flows := false
var is_bot_playing := false
## One of `Game.bot_names`.
var bot := "band"
var speed := 1.0
