@tool
class_name ColourRoles
extends Resource
## Every colour of the game, by its role. The values are in `res://colours.tres`, and nowhere else.
##
## A tint multiplies a picture: white leaves it as it is, and more than 1 brightens it.

@export_group("Text")
## Body text, speech, and the words beside a switch that is off.
@export_color_no_alpha var text: Color
## Headings, the words on buttons, and the numbers on bars, slots and the HUD.
@export_color_no_alpha var text_strong: Color
## Small print, disabled buttons, and tabs that are not chosen.
@export_color_no_alpha var text_dim: Color
## Titles, ribbons and pages, and the words on a chosen tab, card or row.
@export_color_no_alpha var text_title: Color
## Section headings, and a seed code as it is typed.
@export_color_no_alpha var text_accent: Color
## Lore and quotations.
@export_color_no_alpha var text_lore: Color
## A change for the better, in a menu.
@export_color_no_alpha var text_good: Color
## A change for the worse, a warning, and a candle that is low.
@export_color_no_alpha var text_bad: Color
## An item's affixes and bonuses.
@export_color_no_alpha var text_bonus: Color
## Prices, and amounts of coin and wax.
@export_color_no_alpha var text_coin: Color
## The words on the gold buttons, PrimaryButton and BigButton.
@export_color_no_alpha var text_on_primary: Color

@export_group("Rarity")
## A common item's name. Each rarity's slot is a picture in ui/frames.
@export_color_no_alpha var rarity_common: Color
## A fine item's name, and its light, shaft and glint on the floor.
@export_color_no_alpha var rarity_fine: Color
## A rare item's name, and its light, shaft and glint on the floor.
@export_color_no_alpha var rarity_rare: Color
## A relic's name, and its light, shaft and glint on the floor.
@export_color_no_alpha var rarity_relic: Color

@export_group("Grounds and edges")
## Behind every screen, the fade between screens, and floor that is not yet explored.
@export_color_no_alpha var backdrop: Color
## Laid over a screen while a sheet is up.
@export var scrim: Color
## Behind the HUD's words, charms and counters, and a floor's title card.
@export var plate: Color
## The dark edge of bars, marks, telegraphs and floating numbers, and of the plain font.
@export_color_no_alpha var outline: Color
## The empty part of a figure's health bar, the rim of a plate, and a charm that is active.
@export_color_no_alpha var trough: Color
## Pale marks: a hit's flash, a telegraph's edge, a notch in a bar, a chosen foe's arrows.
@export_color_no_alpha var highlight: Color
## What is idle or far off: a threat that is not urgent, sleep, resisted damage, an unlit candle.
@export_color_no_alpha var muted: Color
## The shape of something that has not been met.
@export var silhouette: Color
## The brackets round what a tip speaks of.
@export_color_no_alpha var tutorial_pointer: Color

@export_group("HUD")
## A boss's name over its bar, until it is enraged.
@export_color_no_alpha var boss_name: Color
## The omen on a floor's title card.
@export_color_no_alpha var omen_name: Color
## The shield on the HUD's health bar.
@export_color_no_alpha var shield: Color
## That shield's lower edge.
@export_color_no_alpha var shield_shade: Color
## The studs round the ability's button, as it recharges.
@export_color_no_alpha var charging: Color
## The burst when the ability is ready, an active charm's pips, and a damage boost's number.
@export_color_no_alpha var ready: Color
## The frame of a charm as it fires.
@export_color_no_alpha var charm_firing: Color

@export_group("Candle")
## The top of the HUD's candle: the wax that this floor is likely to leave. The rest is Wax Owed.
@export_color_no_alpha var wax: Color
## The part of the HUD's candle that this floor is likely to take: often most of it.
@export_color_no_alpha var wax_owed: Color
## At the stairs, the bar of wax in hand.
@export_color_no_alpha var wax_carried: Color
## The bar of wax that a floor gives, or burnt, and the light of wax that is gained.
@export_color_no_alpha var wax_of_floor: Color
## After a run, the bar of wax that was spent on bargains.
@export_color_no_alpha var wax_spent: Color
## At the stairs, the bar of wax that is lacking.
@export_color_no_alpha var wax_short: Color
## The dark, once the candle is out: the screen's edge, its motes, and its bar after a run.
@export_color_no_alpha var dark: Color
## The numbers of health that the dark takes.
@export_color_no_alpha var dark_damage: Color

@export_group("Sides")
## Every telegraph and urgent threat tag, a shot's path, and the hero's ring inside a threat.
## Hostile shots and zones are painted in it too, so each must be repainted if it changes.
@export_color_no_alpha var danger: Color
## The dots from a telegraph back to its maker, and the rim that lets a crowd be counted.
@export_color_no_alpha var danger_source: Color
## A shape with which monsters help each other.
@export_color_no_alpha var foe_aid: Color
## The hero's own shapes and zones, allies' rims and bars, a safe ring, and "Dodged".
@export_color_no_alpha var friend: Color
## The hero's rim, and the ring at their feet.
@export_color_no_alpha var hero: Color
## The brackets round the foe that the hero is striking.
@export_color_no_alpha var target: Color
## An elite's rim.
@export_color_no_alpha var elite: Color
## An enraged foe's rim, embers and name, and "Overheated!".
@export_color_no_alpha var enraged: Color
## The rim of a veteran, and the rim and embers of a boss in its third phase.
@export_color_no_alpha var veteran: Color
## The "!" of a foe that wakes, and the stars of a stun.
@export_color_no_alpha var alert: Color
## Under figures and loot.
@export_color_no_alpha var shadow: Color

@export_group("Health over a figure")
## The hero's bar. The HUD's is a picture, ui/frames/bar_health.png.
@export_color_no_alpha var health_hero: Color
## A foe's bar.
@export_color_no_alpha var health_foe: Color
## The upper half of a foe's bar.
@export_color_no_alpha var health_foe_shine: Color
## The upper half of the hero's bar, and of an ally's.
@export_color_no_alpha var health_friend_shine: Color
## What was just lost, here and on the HUD's bars.
@export_color_no_alpha var health_lost: Color
## The shield over a bar, and "Blocked".
@export_color_no_alpha var guard: Color

@export_group("Blows and events")
## The number over a foe that is hit. A school's colour is mixed with it.
@export_color_no_alpha var damage_dealt: Color
## The number of a critical hit.
@export_color_no_alpha var damage_critical: Color
## The number over the hero.
@export_color_no_alpha var damage_taken: Color
## The hero's flash and blood, the screen's edge after a hit, and the floor as a boss enrages.
@export_color_no_alpha var wound: Color
## Healing's numbers, a refilled flask, and wax added to the HUD's candle.
@export_color_no_alpha var gain: Color
## The sparks of a hit, the light of an ability, and a boss's last burst.
@export_color_no_alpha var spark: Color
## The dust of steps, landings, traps and deaths, and bright sparks when flashes are off.
@export_color_no_alpha var dust: Color
## A level gained, a chest or a gate that opens, and a win.
@export_color_no_alpha var reward: Color
## The sparks as a charm is taken.
@export_color_no_alpha var charm_taken: Color
## The sparks of a blessing.
@export_color_no_alpha var blessing: Color
## The light on the floor as a boss enters, and as it dies.
@export_color_no_alpha var boss_blaze: Color
## The light that a boss carries.
@export var boss_light: Color
## The screen's edge while time stands still.
@export_color_no_alpha var hush: Color

@export_group("Floor")
## The specks that blow from a hidden door.
@export_color_no_alpha var draught: Color
## A spark as it leaves burning ground.
@export_color_no_alpha var ember_new: Color
## That spark in the second quarter of its life.
@export_color_no_alpha var ember_hot: Color
## That spark in the third quarter.
@export_color_no_alpha var ember_warm: Color
## That spark as it goes out.
@export_color_no_alpha var ember_dying: Color

@export_group("Tints of the interface")
## A place's name in the Haven, and the map and pause buttons, while held.
@export var tint_pressed: Color
## The picture of a locked tile or offer.
@export var tint_locked: Color
## The icon of a row or a card that is not earned, or cannot be had.
@export var tint_faded: Color
## The ghost of what belongs in an empty slot.
@export var tint_empty_slot: Color
## The hollow behind the menus.
@export var tint_backdrop: Color
## At the gate, the banner of a world that is shut.
@export var tint_shut_world: Color
## The banner on the sheet of seed codes.
@export var tint_seed_banner: Color
## A world's banner in the offer of the full game.
@export var tint_offered_world: Color
## An item as the smith strikes it.
@export var tint_white_hot: Color

@export_group("Tints of the HUD")
## The ability's icon while it recharges.
@export var tint_ability_charging: Color
## The icon of a flask or a quick item that cannot be used.
@export var tint_action_disabled: Color
## A thumb's button as it flashes.
@export var tint_button_flash: Color
## A charm's icon while it is idle.
@export var tint_charm_resting: Color
## A charm's icon as it fires.
@export var tint_charm_firing: Color
## The pulse of the health bar when it is low.
@export var tint_low_health: Color
## The hero's portrait after a hit.
@export var tint_hurt_portrait: Color
## The candle while it does not burn.
@export var tint_unlit_candle: Color
## The omen's icon while the hero is sheltered from it.
@export var tint_sheltered: Color

@export_group("Tints of the stage")
## A sleeping figure.
@export_color_no_alpha var tint_asleep: Color
## Impacts and weapon strokes, when flashes are off.
@export var tint_no_flashes: Color
## The floor while time stands still.
@export_color_no_alpha var tint_hush: Color
## The floor beyond a failing candle. Keep it bright enough to tell a wall from a way out.
@export_color_no_alpha var tint_beyond_light: Color
## The floor near the hero, once the candle is out.
@export_color_no_alpha var tint_candle_out: Color

@export_group("Theme")
## The role of each colour of the Theme, such as "DimLabel/font_color": "text_dim".
## A variation that is not here takes the colour of its base type.
@export var theme_items: Dictionary[String, String] = {}


func names() -> PackedStringArray:
	var found := PackedStringArray()
	for property in get_property_list():
		if property.type == TYPE_COLOR:
			found.append(property.name)
	return found


func take_values_of(other: ColourRoles) -> void:
	for role in names():
		set(role, other.get(role))
	theme_items = other.theme_items.duplicate()
	emit_changed()


func rarity(which: ItemView.Rarity) -> Color:
	match which:
		ItemView.Rarity.FINE:
			return rarity_fine
		ItemView.Rarity.RARE:
			return rarity_rare
		ItemView.Rarity.RELIC:
			return rarity_relic
	return rarity_common


# A role has no default, so the inspector's arrow would only turn it black, or empty the Theme's.
func _property_can_revert(property: StringName) -> bool:
	return get(property) is Color or property == &"theme_items"


func _property_get_revert(property: StringName) -> Variant:
	return get(property)
