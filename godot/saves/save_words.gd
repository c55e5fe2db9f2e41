class_name SaveWords
extends RefCounted
## What the player is told about their save. A type that is not listed needs no telling.

const FAULTS: Dictionary[String, String] = {
	"in_use": "Hollowdeep is already open. Close the other copy, then try again.",  # gettext
	"newer": "Your save is from a newer version. Update the game to go on. Nothing was changed.",  # gettext
	"unreadable": "Your save can't be opened, and was not changed. The system says: {detail}",  # gettext
}
## Nothing was lost, so a passing line is enough.
const PASSING: Dictionary[String, String] = {
	"updated": "The game was updated. Your progress came with it.",  # gettext
}
const GRAVE: Dictionary[String, String] = {
	"brought_home": "An update changed the world you were in. You climbed out with all you carried.",  # gettext
	"fell_back": "Your last save was damaged, so the one just before it was used.",  # gettext
	"run_set_aside": "Your run was damaged and has been set aside. Your Haven is safe.",  # gettext
	"profile_set_aside": "Your save can't be read. Its files were kept, and a new one was begun.",  # gettext
	"rolled_back": "Something went wrong in the game. You are back at your last save.",  # gettext
}
const REFUSALS: Dictionary[String, String] = {
	"run_live": "Finish the run you are on first.",  # gettext
	"foreign": "That is not a Hollowdeep progress file.",  # gettext
	"newer": "That file is from a newer version. Update the game first.",  # gettext
	"damaged": "That file is damaged. Export it again.",  # gettext
	"unknown": "Something went wrong in the game. Nothing was changed.",  # gettext
}


## Why the game can't use its folder, from `Game.save_fault`.
static func fault(cause: Dictionary) -> String:
	return String(TranslationServer.translate(FAULTS[cause.type])).format({"detail": cause.get("detail", "")})
