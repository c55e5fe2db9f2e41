class_name Palette
## The palette's colours that the stage draws with, by what they mean.

const INK := Color("0b0a12")
const SLATE := Color("332c44")
const ASH := Color("9a93ad")
const BONE := Color("f4f0e6")
const BLOOD := Color("cf3b2e")
const FLAME := Color("f2762e")
const GOLD := Color("ffb938")
const BRIGHT := Color("fff08a")
const LEAF := Color("86b24d")
const SAP := Color("c9de7a")
const FRIEND := Color("6fd0b8")
const FROST := Color("c2f5df")
const WITCH := Color("a85cc7")
const NIGHT := Color("0e1f33")
const DANGER := Color("ff3d6e")

const RARITIES: Dictionary[String, Color] = {"common": BONE, "fine": LEAF, "rare": FRIEND, "relic": GOLD}

## The light that a shot, a zone or a blow of this look gives off.
const GLOWS: Dictionary[String, Color] = {
	"blast": FLAME,
	"coal": FLAME,
	"fire": FLAME,
	"fire_ball": FLAME,
	"fire_bolt": FLAME,
	"bell_note": GOLD,
	"hallow": GOLD,
	"toll": GOLD,
	"blade_wave": FRIEND,
	"soul": FRIEND,
	"water_orb": FRIEND,
	"heal": SAP,
}

## The motes that rise from a figure under each status.
const STATUS_MOTES: Dictionary[String, Color] = {
	"burn": FLAME, "poison": LEAF, "regen": SAP, "wet": FRIEND, "might": BLOOD, "haste": BRIGHT, "weak": WITCH
}

## Alpha is the strength of the haze.
const OMENS: Dictionary[String, Color] = {
	"spore_fog": Color(LEAF, 0.7),
	"rising_damp": Color("35979a", 0.55),
	"rat_tide": Color("a66a3c", 0.4),
	"grasping_roots": Color("4f8340", 0.45),
	"rising_heat": Color(FLAME, 0.55),
	"firedamp": Color(SAP, 0.4),
	"tremors": Color("d9a066", 0.4),
	"double_shift": Color(BLOOD, 0.35),
	"cold_tide": Color(FROST, 0.5),
	"passing_bell": Color(GOLD, 0.3),
	"lamps_out": Color(NIGHT, 0.9),
	"restless_dead": Color(WITCH, 0.5),
}
