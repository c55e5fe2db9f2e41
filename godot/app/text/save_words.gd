class_name SaveWords
extends RefCounted
## What the player is told about their save. A notice that is not listed needs no telling.

const FAULTS: Dictionary[SaveView.OpenCause, String] = {
	SaveView.OpenCause.IN_USE: "Hollowdeep is already open. Close the other copy, then try again.",  # gettext
	SaveView.OpenCause.NEWER:
	"Your save is from a newer version. Update the game to go on. Nothing was changed.",  # gettext
	SaveView.OpenCause.UNCONVERTED:
	"This version can't carry your save over. Nothing was changed; look for an update. ({detail})",  # gettext
	SaveView.OpenCause.UNREADABLE:
	"Your save can't be opened, and was not changed. The system says: {detail}",  # gettext
}
## Nothing was lost, so a passing line is enough.
const PASSING: Dictionary[SaveView.NoticeKind, String] = {
	SaveView.NoticeKind.UPDATED: "The game was updated. Your progress came with it.",  # gettext
}
const RUN_SET_ASIDE := "Your run was damaged and has been set aside. Your Haven is safe."  # gettext
const ROLLED_BACK := "Something went wrong in the game. You are back at your last save."  # gettext
const GRAVE: Dictionary[SaveView.NoticeKind, String] = {
	SaveView.NoticeKind.BROUGHT_HOME:
	"An update changed the world you were in. You climbed out with all you carried.",  # gettext
	SaveView.NoticeKind.FELL_BACK: "Your last save was damaged, so the one just before it was used.",  # gettext
	SaveView.NoticeKind.RUN_SET_ASIDE: RUN_SET_ASIDE,
	SaveView.NoticeKind.PROFILE_SET_ASIDE:
	"Your save can't be read. Its files were kept, and a new one was begun.",  # gettext
	SaveView.NoticeKind.OTHER_PROGRESS_KEPT:
	"Other progress was found beside your save. It is kept: see Progress, on the title screen.",  # gettext
	SaveView.NoticeKind.ROLLED_BACK: ROLLED_BACK,
}
const IMPORT_FAULTS: Dictionary[SaveView.ImportFault, String] = {
	SaveView.ImportFault.RUN_LIVE: "Finish the run you are on first.",  # gettext
	SaveView.ImportFault.FOREIGN: "That is not a Hollowdeep progress file.",  # gettext
	SaveView.ImportFault.NEWER: "That file is from a newer version. Update the game first.",  # gettext
	SaveView.ImportFault.DAMAGED: "That file is damaged. Export it again.",  # gettext
	SaveView.ImportFault.UNCONVERTED:
	"This version can't carry that file over. Keep it, and look for an update.",  # gettext
	SaveView.ImportFault.FAILED: "Something went wrong in the game. Nothing was changed.",  # gettext
}
const DAMAGES: Dictionary[JsonView.Damage, String] = {
	JsonView.Damage.UNREADABLE: "{file} can't be read: {detail}",  # gettext
	JsonView.Damage.TOO_LARGE: "{file} is too large.",  # gettext
	JsonView.Damage.NOT_UTF8: "{file} is not UTF-8 text.",  # gettext
	JsonView.Damage.CUT_SHORT: "{file} is cut short.",  # gettext
	JsonView.Damage.MALFORMED: "{file} has a mistake on line {detail}.",  # gettext
	JsonView.Damage.VALUES: "{file} has the wrong kind of value for: {detail}.",  # gettext
}
const FILE_KEPT := "The damaged file is kept."  # gettext
const SAVE_TITLE := "Your save"  # gettext
const SETTINGS_TITLE := "Your settings"  # gettext
const SETTINGS_RESTORED := "Your settings were damaged, so their last good copy was used."  # gettext
const SETTINGS_RESET := "Some of your settings were lost. Check them before you play."  # gettext
const PURCHASE_TITLE := "Your purchase"  # gettext
const PURCHASE_RESTORED := "The note of your purchase was damaged, so its last good copy was used."  # gettext
const PURCHASE_RESET := "The note of your purchase was damaged. Go online, and the store mends it."  # gettext


## `outcome` is in English. The cause follows it, for whoever edited the file.
static func trouble(outcome: String, file_name: String, found: JsonView.Trouble) -> String:
	var cause := Words.say(DAMAGES[found.damage]).format({"file": file_name, "detail": found.detail})
	return "%s\n\n%s %s" % [Words.say(outcome), cause, Words.say(FILE_KEPT)]


## Why the game can't use its folder.
static func fault(found: SaveView.OpenFault) -> String:
	return Words.say(FAULTS[found.cause]).format({"detail": found.detail})
