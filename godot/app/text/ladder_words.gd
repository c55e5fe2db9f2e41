class_name LadderWords
extends RefCounted
## How rungs, callings, unlocks and what they ask for are spoken of.

const ICON := preload("res://ui/icons/rung.png")
const VETERAN := preload("res://icons/elite/veteran.png")
const RUNG := "Rung {rung}"  # gettext
const NO_RUNG := "No rung"  # gettext
const ON_RUNG := "{who}, rung {rung}"  # gettext
const CALLED := "{class} ({calling})"  # gettext
const HARDENING := "Monsters have more health on each floor, and {percent}% more on the last."  # gettext
const THIRD_PHASE := "Third phase: {name}"  # gettext
const KEEPSAKES := "Keepsakes"  # gettext
const KEEPSAKES_RULE := "The peddler now sells charms that a descent begins with."  # gettext
const PAGE_RULE := "It is copied into the Codex."  # gettext
const PRIZES: Dictionary[LadderView.PrizeKind, String] = {
	LadderView.PrizeKind.SCHOOL: "the school {name}",  # gettext
	LadderView.PrizeKind.CHARM: "the charm {name}",  # gettext
	LadderView.PrizeKind.CALLING: "the calling {name}",  # gettext
	LadderView.PrizeKind.PAGE: "a page for the Codex",  # gettext
	LadderView.PrizeKind.KEEPSAKES: "keepsakes",  # gettext
}
const UNLOCKS := "Unlocks {prizes}."  # gettext
const AND := "{list} and {last}"  # gettext
const PLAY := "Go down, and see how far you get."  # gettext
const RESCUE := "Free the captive on floor {depth} of {world}."  # gettext
## By whether a rung, a world and a class are named, as the bits 4, 2 and 1.
const WINS: Array[String] = [
	"Win a run.",  # gettext
	"Win as the {class}.",  # gettext
	"Win in {world}.",  # gettext
	"Win in {world} as the {class}.",  # gettext
	"Win on rung {rung}.",  # gettext
	"Win on rung {rung} as the {class}.",  # gettext
	"Win on rung {rung} in {world}.",  # gettext
	"Win on rung {rung} in {world} as the {class}.",  # gettext
]


static func rung(number: int) -> String:
	return Words.say(NO_RUNG if number == 0 else RUNG).format({"rung": number})


static func on_rung(who: String, number: int) -> String:
	return who if number == 0 else Words.say(ON_RUNG).format({"who": who, "rung": number})


## A class, with its calling if it has one.
static func hero(class_id: String, calling: String) -> String:
	var plain := Words.name_of("class", class_id)
	if calling.is_empty():
		return plain
	return Words.say(CALLED).format({"class": plain, "calling": Words.name_of("calling", calling)})


## "" for none.
static func hardening(percent: int) -> String:
	return "" if percent == 0 else Words.say(HARDENING).format({"percent": percent})


static func third_phase(veteran: String) -> String:
	return Words.say(THIRD_PHASE).format({"name": Words.name_of("veteran", veteran)})


## What to do, as a sentence.
static func task(asked: LadderView.Task) -> String:
	var parts := {"rung": asked.rung, "depth": asked.depth}
	if not asked.world.is_empty():
		parts.world = Words.name_of("world", asked.world)
	if not asked.class_id.is_empty():
		parts["class"] = Words.name_of("class", asked.class_id)
	match asked.kind:
		LadderView.TaskKind.FEAT:
			return Words.rule_of("feat", asked.feat)
		LadderView.TaskKind.RESCUE:
			return Words.say(RESCUE).format(parts)
		LadderView.TaskKind.WIN:
			var named := 4 * int(asked.rung > 0) + 2 * int("world" in parts) + int("class" in parts)
			return Words.say(WINS[named]).format(parts)
	return Words.say(PLAY)


static func task_icon(asked: LadderView.Task) -> Texture2D:
	match asked.kind:
		LadderView.TaskKind.FEAT:
			return Art.icon("feat", asked.feat)
		LadderView.TaskKind.RESCUE:
			return Art.icon("person", asked.person)
	return ICON if asked.rung > 0 else Art.icon("world", asked.world)


## Such as "Unlocks the charm War Drum.", or "" for none.
static func unlocks(prizes: Array[LadderView.Prize]) -> String:
	var named := PackedStringArray()
	for prize in prizes:
		var one := Words.say(PRIZES[prize.kind]).format({"name": prize_name(prize)})
		if one not in named:
			named.append(one)
	if named.is_empty():
		return ""
	var joined := Words.say(AND).format({"list": Words.list(named.slice(0, -1)), "last": named[-1]})
	return Words.say(UNLOCKS).format({"prizes": joined if named.size() > 1 else named[0]})


static func prize_name(prize: LadderView.Prize) -> String:
	return Words.say(KEEPSAKES) if prize.id.is_empty() else Words.name_of(_kind_of(prize), prize.id)


static func prize_rule(prize: LadderView.Prize) -> String:
	match prize.kind:
		LadderView.PrizeKind.KEEPSAKES:
			return Words.say(KEEPSAKES_RULE)
		LadderView.PrizeKind.PAGE:
			return Words.say(PAGE_RULE)
		LadderView.PrizeKind.CHARM:
			return Words.gist_of(prize.id, 1)
	return Words.rule_of(_kind_of(prize), prize.id)


static func prize_icon(prize: LadderView.Prize) -> Texture2D:
	return Art.icon("person", "peddler") if prize.id.is_empty() else Art.icon(_kind_of(prize), prize.id)


static func _kind_of(prize: LadderView.Prize) -> String:
	return LadderView.PRIZE_KIND_NAMES[prize.kind]
