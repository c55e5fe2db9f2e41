class_name PhoneCase
extends TestCase
## The whole game as a phone runs it, with a stand-in for Google Play.

var main: Main
var shop: Shop
var play: PlayStandIn
var account := []
var system := "Linux"
## The engine's folder, if it is not `data_dir`.
var user_dir := ""
var exits := []
## Each request to keep the screen on, or not to.
var screen_requests := []


## `kind` is `play`, `offline`, `no_store` or `desktop`.
func boot(kind := "play", flags := []):
	if main != null:
		main.free()
	main = load("res://app/main.tscn").instantiate()
	main.arguments = PackedStringArray(["--data-dir", user_dir if user_dir else data_dir] + flags)
	main.system = system
	main.exit = func(code, complaint): exits.append([code, complaint])
	main.get_node("%Lifecycle").keep_screen_on = func(is_on): screen_requests.append(is_on)
	shop = main.get_node("%Shop")
	if kind != "desktop":
		shop.is_phone = true
	if kind in ["play", "offline"]:
		play = PlayStandIn.new()
		play.purchases = account
		play.connect_code = 2 if kind == "offline" else 0
		shop.find_store = func(): return PlayStore.new(play)
	add_child(main)
	await frames(2)


## Boots into a run that banks.
func boot_into_run(class_id := "warden"):
	await boot()
	assert_eq(main.game.start_run("mossroot", class_id, 1), CommandView.Refusal.NONE)
	main.router.resume()
	await reach(RunScreen)


func shown() -> Node:
	return main.screens.current.screen


func reach(type: Script):
	await until(
		func(): return is_instance_of(shown(), type) and not main.screens.is_changing, type.get_global_name()
	)
	await frames(2)


func tap_on(type: Script, button: String):
	await reach(type)
	await thumb.tap_control(shown().get_node(button))


## Waits for a sheet of that kind to be in front, and taps one of its controls, by name or itself.
func tap_in(type: Script, control: Variant):
	var sheet := await front_sheet(type)
	var target: Control = sheet.get_node(control) if control is String else control
	if sheet.content.is_ancestor_of(target):
		(sheet.content.get_parent() as ScrollContainer).ensure_control_visible(target)
		await frames(2)
	await thumb.tap_control(target)


func front_sheet(type: Script) -> Sheet:
	await until(
		func(): return is_instance_of(Sheet.top(), type) and Sheet.top().is_at_rest(), type.get_global_name()
	)
	return Sheet.top()


## As phones do.
func send_twice(what: int):
	for _arrival in 2:
		main.propagate_notification(what)


func leave_and_return():
	send_twice(NOTIFICATION_APPLICATION_FOCUS_OUT)
	send_twice(NOTIFICATION_APPLICATION_PAUSED)
	send_twice(NOTIFICATION_APPLICATION_RESUMED)
	send_twice(NOTIFICATION_APPLICATION_FOCUS_IN)
	await frames(2)
