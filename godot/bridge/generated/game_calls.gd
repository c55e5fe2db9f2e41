# gdlint: disable=max-public-methods
# Written by `cargo xtask bindings`. Do not edit.
class_name GameCalls
extends RefCounted
## A typed method for each call of `hollowdeep_calls`. Use `Game`, which carries them there.


## Must succeed before any other call; if it does not, see `content_faults`. An empty `content_dir`
## means the game's own content. `profile_seed` is used only for a new profile. Nothing is kept on the
## disk until `open_saves`.
func open(content_dir: String, is_demo: bool, profile_seed: int) -> bool:
	return _ask("open", [content_dir, is_demo, profile_seed], false)


## Why `open` failed, a line for each fault.
func content_faults() -> PackedStringArray:
	var wire: Variant = _ask("content_faults", [], [])
	return PackedStringArray(wire)


## Every id of a kind, in id order.
func ids(kind: String) -> Array[String]:
	var wire: Variant = _ask("ids", [kind], [])
	return Array(wire, TYPE_STRING, &"", null)


func text_of(kind: String, id: String) -> ContentView.Text:
	var wire: Variant = _ask("text_of", [kind, id], null)
	return ContentView.Text.read(wire)


func all_texts() -> Array[ContentView.Text]:
	var wire: Variant = _ask("all_texts", [], [])
	return ContentView.Text.read_all(wire)


## For a purchase or a refund. It decides what may be started; a run under way does not feel it.
func set_unlocked(is_unlocked: bool) -> void:
	_ask("set_unlocked", [is_unlocked], null)


func unlock_adds() -> StoreView.Additions:
	var wire: Variant = _ask("unlock_adds", [], null)
	return StoreView.Additions.read(wire)


## Takes up the save in a folder and keeps it there from now on. If false, see `save_fault`.
func open_saves(data_dir: String) -> bool:
	return _ask("open_saves", [data_dir], false)


## Why `open_saves` failed, if it did.
func save_fault() -> SaveView.OpenFault:
	var wire: Variant = _ask("save_fault", [], null)
	return SaveView.OpenFault.read(wire)


## Saves play that is a second old. Call it often.
func save_if_due() -> void:
	_ask("save_if_due", [], null)


## Saves, and waits until that is on the disk or has failed.
func flush() -> void:
	_ask("flush", [], null)


## The last write failed. It is being tried again.
func is_save_failing() -> bool:
	return _ask("is_save_failing", [], false)


## What the player has yet to be told.
func take_notices() -> Array[SaveView.Notice]:
	var wire: Variant = _ask("take_notices", [], [])
	return SaveView.Notice.read_all(wire)


func export_progress() -> PackedByteArray:
	return _ask("export_progress", [], PackedByteArray())


func preview_import(file: PackedByteArray) -> SaveView.ImportPreview:
	var wire: Variant = _ask("preview_import", [file], null)
	return SaveView.ImportPreview.read(wire)


func import_progress(file: PackedByteArray) -> SaveView.ImportFault:
	return _ask("import_progress", [file], SaveView.ImportFault.FAILED)


## The newest of them, each profile once.
func list_backups() -> BackupView.Page:
	var wire: Variant = _ask("list_backups", [], null)
	return BackupView.Page.read(wire)


## The page after the last that was given.
func older_backups() -> BackupView.Page:
	var wire: Variant = _ask("older_backups", [], null)
	return BackupView.Page.read(wire)


## A listed backup, as a file to import. Empty if it can no longer be read.
func backup_file(backup: String) -> PackedByteArray:
	return _ask("backup_file", [backup], PackedByteArray())


## A file that is at `path` stays whole until the new one is safe.
func export_file(path: String, bytes: PackedByteArray) -> ExportView.Fault:
	return _ask("export_file", [path, bytes], ExportView.Fault.FAILED)


## Makes `home`, and moves the game's own files there, unless it exists. Gives the system's reason if
## it could not, or "". Nothing may be opened in `home` until it has succeeded.
func move_home(shared: String, home: String) -> String:
	return _ask("move_home", [shared, home], String())


## The replays in a folder, or else the exported progress, and any file with that extension; newest first.
func shared_files(folder: String, are_replays: bool, extension: String) -> FilesView.Listing:
	var wire: Variant = _ask("shared_files", [folder, are_replays, extension], null)
	return FilesView.Listing.read(wire)


## Reads a file and keeps it from now on. `defaults` is an object with every key that the script knows.
func open_json(data_dir: String, file_name: String, defaults: String) -> JsonView.Opened:
	var wire: Variant = _ask("open_json", [data_dir, file_name, defaults], null)
	return JsonView.Opened.read(wire)


## Takes an object of the keys that change, and does not wait for the disk.
func change_json(changes: String) -> void:
	_ask("change_json", [changes], null)


## Waits until every change is on the disk or has failed.
func flush_json() -> void:
	_ask("flush_json", [], null)


## The last write failed. It is being tried again.
func is_json_failing() -> bool:
	return _ask("is_json_failing", [], false)


## Starts the checks on a thread, which stops when this game is freed. The save is tried in a folder
## of its own inside `folder`.
func start_device_check(folder: String) -> void:
	_ask("start_device_check", [folder], null)


func device_checks() -> DeviceView.Checks:
	var wire: Variant = _ask("device_checks", [], null)
	return DeviceView.Checks.read(wire)


## This game becomes the trial in which a hero has met a boss. Once, after `boss` has passed.
func take_up_boss_fight() -> void:
	_ask("take_up_boss_fight", [], null)


## As many of `bits` as a short seed code holds.
func short_seed(bits: int) -> int:
	return _ask("short_seed", [bits], 0)


## Whether the next run begins in the easier mode.
func set_easier(is_easier: bool) -> void:
	_ask("set_easier", [is_easier], null)


func easier_mode() -> RunView.EasierMode:
	var wire: Variant = _ask("easier_mode", [], null)
	return RunView.EasierMode.read(wire)


func start_run(world: String, class_id: String, run_seed: int) -> CommandView.Refusal:
	return _ask("start_run", [world, class_id, run_seed], CommandView.Refusal.FAILED)


## The rung and calling of later trials and sandbox runs. A calling holds only for its own class.
func set_trial_terms(rung: int, calling: String) -> void:
	_ask("set_trial_terms", [rung, calling], null)


## Starts a run in any world owned, in the gear that it expects, which banks nothing.
func start_trial(world: String, class_id: String, run_seed: int) -> CommandView.Refusal:
	return _ask("start_trial", [world, class_id, run_seed], CommandView.Refusal.FAILED)


## Whether a run has started and not ended.
func is_running() -> bool:
	return _ask("is_running", [], false)


func run_banks() -> bool:
	return _ask("run_banks", [], false)


## Whether a run has ended and its end screen has not yet been left.
func has_ended_run() -> bool:
	return _ask("has_ended_run", [], false)


func dismiss_ended_run() -> void:
	_ask("dismiss_ended_run", [], null)


## One tick, with the stick at `tilt`: length 1 is full speed.
func step(tilt: Vector2) -> Array[RunEvent]:
	var wire: Variant = _ask("step", [tilt], [])
	return RunEvent.read_all(wire)


## One that is refused changes nothing, and has no events.
func command(wish: RunCommand) -> Array[RunEvent]:
	var wire: Variant = _ask("command", [wish.to_wire()], [])
	return RunEvent.read_all(wire)


## Why that command would be refused now.
func refusal(wish: RunCommand) -> CommandView.Refusal:
	return _ask("refusal", [wish.to_wire()], CommandView.Refusal.FAILED)


## What the last command, or the start of the run, caused.
func events() -> Array[RunEvent]:
	var wire: Variant = _ask("events", [], [])
	return RunEvent.read_all(wire)


func bot_names() -> PackedStringArray:
	var wire: Variant = _ask("bot_names", [], [])
	return PackedStringArray(wire)


## Hands the run to one of `bot_names`, or to `hands+head`.
func hire_bot(bot: String) -> void:
	_ask("hire_bot", [bot], null)


## What the hired bot would do now.
func bot_choice() -> RunCommand:
	var wire: Variant = _ask("bot_choice", [], null)
	return RunCommand.read(wire)


func bag() -> RunView.Bag:
	var wire: Variant = _ask("bag", [], null)
	return RunView.Bag.read(wire)


## An item that lies on the floor, compared with what is worn in its place.
func compare_pickup(uid: int) -> ItemView.Card:
	var wire: Variant = _ask("compare_pickup", [uid], null)
	return ItemView.Card.read(wire)


## None unless the hero is at the stairs.
func ways() -> Array[RunView.Way]:
	var wire: Variant = _ask("ways", [], [])
	return RunView.Way.read_all(wire)


## What climbing out now would keep, or else what abandoning would keep and lose.
func stakes(climbs_out: bool) -> RunView.Stakes:
	var wire: Variant = _ask("stakes", [climbs_out], null)
	return RunView.Stakes.read(wire)


func ending() -> RunView.Ending:
	var wire: Variant = _ask("ending", [], null)
	return RunView.Ending.read(wire)


## It has no cards unless one is open.
func offer() -> BuildView.Offer:
	var wire: Variant = _ask("offer", [], null)
	return BuildView.Offer.read(wire)


func build() -> BuildView.Build:
	var wire: Variant = _ask("build", [], null)
	return BuildView.Build.read(wire)


## A charm by itself, with nothing held to work with.
func charm_card(id: String, rank: int) -> BuildView.CharmCard:
	var wire: Variant = _ask("charm_card", [id, rank], null)
	return BuildView.CharmCard.read(wire)


## Its words, with the numbers of that rank.
func charm_text(id: String, rank: int) -> ContentView.Text:
	var wire: Variant = _ask("charm_text", [id, rank], null)
	return ContentView.Text.read(wire)


## The schools that a monster resists and fears.
func adversary(id: String) -> BuildView.Adversary:
	var wire: Variant = _ask("adversary", [id], null)
	return BuildView.Adversary.read(wire)


## None unless the hero is touching a prop with choices.
func bargain() -> CandleView.Bargain:
	var wire: Variant = _ask("bargain", [], null)
	return CandleView.Bargain.read(wire)


## None if no wax will burn on the next floor.
func wax_forecast() -> CandleView.WaxForecast:
	var wire: Variant = _ask("wax_forecast", [], null)
	return CandleView.WaxForecast.read(wire)


## Of the run so far.
func reckoning() -> CandleView.Reckoning:
	var wire: Variant = _ask("reckoning", [], null)
	return CandleView.Reckoning.read(wire)


func frame() -> StageView.Frame:
	var wire: Variant = _ask("frame", [], null)
	return StageView.Frame.read(wire)


func status() -> HudView.Status:
	var wire: Variant = _ask("status", [], null)
	return HudView.Status.read(wire)


func floor_map() -> HudView.Map:
	var wire: Variant = _ask("floor_map", [], null)
	return HudView.Map.read(wire)


func setting() -> StageView.Setting:
	var wire: Variant = _ask("setting", [], null)
	return StageView.Setting.read(wire)


## The floor's glyphs, unexplored cells too: tiles are laid once, and `fog` hides them.
func floor_rows() -> PackedStringArray:
	var wire: Variant = _ask("floor_rows", [], [])
	return PackedStringArray(wire)


## Row by row: 0 unknown, 1 remembered, 2 in sight.
func fog() -> PackedByteArray:
	return _ask("fog", [], PackedByteArray())


func props() -> Array[StageView.Prop]:
	var wire: Variant = _ask("props", [], [])
	return StageView.Prop.read_all(wire)


## Where the ability would land, if it has a shape. A film has no preview.
func ability_preview() -> StageView.Area:
	var wire: Variant = _ask("ability_preview", [], null)
	return StageView.Area.read(wire)


func strike_mask(uid: int) -> StageView.Mask:
	var wire: Variant = _ask("strike_mask", [uid], null)
	return StageView.Mask.read(wire)


func area_mask(area: StageView.Area) -> StageView.Mask:
	var wire: Variant = _ask("area_mask", [area.to_wire()], null)
	return StageView.Mask.read(wire)


## The hero, and the monsters and allies that the run on show can come to.
func possible_figures() -> Array[String]:
	var wire: Variant = _ask("possible_figures", [], [])
	return Array(wire, TYPE_STRING, &"", null)


## The props and the traps that it can come to.
func possible_props() -> Array[String]:
	var wire: Variant = _ask("possible_props", [], [])
	return Array(wire, TYPE_STRING, &"", null)


## Its world, and then that world's acts: each `place` that a setting can name.
func possible_places() -> Array[String]:
	var wire: Variant = _ask("possible_places", [], [])
	return Array(wire, TYPE_STRING, &"", null)


## The threats in sight, soonest first. A film has none.
func forecast() -> Array[ForecastView.Threat]:
	var wire: Variant = _ask("forecast", [], [])
	return ForecastView.Threat.read_all(wire)


## None for an ally, or a foe that deals no damage.
func damage_of(uid: int) -> ForecastView.Damage:
	var wire: Variant = _ask("damage_of", [uid], null)
	return ForecastView.Damage.read(wire)


## Pass its `tilt` to `step`, until it halts.
func travel(goal: Vector2i) -> ForecastView.Stride:
	var wire: Variant = _ask("travel", [goal], null)
	return ForecastView.Stride.read(wire)


## An empty `class_id`, here and below, means the class last played, or else the first.
func haven(class_id: String) -> HavenView.Overview:
	var wire: Variant = _ask("haven", [class_id], null)
	return HavenView.Overview.read(wire)


func deal(wish: HavenDeal) -> CommandView.Refusal:
	return _ask("deal", [wish.to_wire()], CommandView.Refusal.FAILED)


## Known ones first, and among them those that the class can use.
func plans(class_id: String) -> Array[HavenView.Plan]:
	var wire: Variant = _ask("plans", [class_id], [])
	return HavenView.Plan.read_all(wire)


## `count` pieces from `first` on: the newest first, with worn gear ahead of it or, for `spare_first`,
## behind. A `slot` keeps only what the class could wear there.
func stash(
	class_id: String,
	slot: ItemView.Slot,
	spare_first: bool,
	first: int,
	count: int,
) -> HavenView.StashPage:
	var wire: Variant = _ask("stash", [class_id, slot, spare_first, first, count], null)
	return HavenView.StashPage.read(wire)


## What came into the stash last, if it holds anything.
func newest_gear(class_id: String) -> HavenView.Stashed:
	var wire: Variant = _ask("newest_gear", [class_id], null)
	return HavenView.Stashed.read(wire)


func loadout(class_id: String) -> HavenView.Loadout:
	var wire: Variant = _ask("loadout", [class_id], null)
	return HavenView.Loadout.read(wire)


func goods(class_id: String) -> HavenView.Goods:
	var wire: Variant = _ask("goods", [class_id], null)
	return HavenView.Goods.read(wire)


## The class's traits, cheapest first.
func lessons(class_id: String) -> Array[HavenView.Lesson]:
	var wire: Variant = _ask("lessons", [class_id], [])
	return HavenView.Lesson.read_all(wire)


func odds(class_id: String) -> HavenView.Odds:
	var wire: Variant = _ask("odds", [class_id], null)
	return HavenView.Odds.read(wire)


## Every entry of a kind, met or not, in the order of their groups.
func codex(kind: HavenView.CodexKind) -> Array[HavenView.CodexEntry]:
	var wire: Variant = _ask("codex", [kind], [])
	return HavenView.CodexEntry.read_all(wire)


func household() -> HavenView.Household:
	var wire: Variant = _ask("household", [], null)
	return HavenView.Household.read(wire)


## Counts the person's line as heard, so call it only once that has been shown.
func hear(person: String) -> String:
	return _ask("hear", [person], String())


## Those that the run which has just ended earned, in the order to show them.
func epilogues_due() -> Array[HavenView.Epilogue]:
	var wire: Variant = _ask("epilogues_due", [], [])
	return HavenView.Epilogue.read_all(wire)


func epilogue(id: String) -> HavenView.Epilogue:
	var wire: Variant = _ask("epilogue", [id], null)
	return HavenView.Epilogue.read(wire)


func credits() -> HavenView.Credits:
	var wire: Variant = _ask("credits", [], null)
	return HavenView.Credits.read(wire)


## An empty `class_id` or `world` means the one last played, or else the first.
func gate(class_id: String, world: String) -> HavenView.Gate:
	var wire: Variant = _ask("gate", [class_id, world], null)
	return HavenView.Gate.read(wire)


## `now` is Unix time.
func daily(now: int) -> RecordView.Daily:
	var wire: Variant = _ask("daily", [now], null)
	return RecordView.Daily.read(wire)


func start_daily(now: int) -> CommandView.Refusal:
	return _ask("start_daily", [now], CommandView.Refusal.FAILED)


func read_code(text: String) -> RecordView.CodeReading:
	var wire: Variant = _ask("read_code", [text], null)
	return RecordView.CodeReading.read(wire)


func start_seeded(text: String, class_id: String) -> CommandView.Refusal:
	return _ask("start_seeded", [text, class_id], CommandView.Refusal.FAILED)


func run_terms() -> RecordView.Terms:
	var wire: Variant = _ask("run_terms", [], null)
	return RecordView.Terms.read(wire)


func honours() -> RecordView.Honours:
	var wire: Variant = _ask("honours", [], null)
	return RecordView.Honours.read(wire)


func vows() -> RecordView.Vows:
	var wire: Variant = _ask("vows", [], null)
	return RecordView.Vows.read(wire)


func swear(vow: String, is_sworn: bool) -> CommandView.Refusal:
	return _ask("swear", [vow, is_sworn], CommandView.Refusal.FAILED)


func book() -> RecordView.Book:
	var wire: Variant = _ask("book", [], null)
	return RecordView.Book.read(wire)


## The feats that the live run has earned so far.
func feats_reached() -> Array[String]:
	var wire: Variant = _ask("feats_reached", [], [])
	return Array(wire, TYPE_STRING, &"", null)


## The file of the run that this game holds.
func own_replay() -> PackedByteArray:
	return _ask("own_replay", [], PackedByteArray())


## The file of the run whose record names it so, or no bytes if that run is not here.
func stored_replay(recording: int) -> PackedByteArray:
	return _ask("stored_replay", [recording], PackedByteArray())


## For a spectator, as are the other replay calls. It is ready at once, unless a part that was played in
## format 1 has yet to be filmed: see `check_replay`.
func open_replay(file: PackedByteArray) -> SaveView.ReplayFault:
	return _ask("open_replay", [file], SaveView.ReplayFault.FAILED)


## It never waits. Call it until the replay is ready or has a fault.
func check_replay() -> SaveView.ReplayCheck:
	var wire: Variant = _ask("check_replay", [], null)
	return SaveView.ReplayCheck.read(wire)


## The replay with all of its film, to export. No bytes if that would be too large for a file.
func replay_file() -> PackedByteArray:
	return _ask("replay_file", [], PackedByteArray())


func replay_outline() -> SaveView.ReplayOutline:
	var wire: Variant = _ask("replay_outline", [], null)
	return SaveView.ReplayOutline.read(wire)


## Goes to the next scene. Past the last, nothing happens. Damaged film is passed over.
func replay_step() -> Array[RunEvent]:
	var wire: Variant = _ask("replay_step", [], [])
	return RunEvent.read_all(wire)


## Whether the last step passed over lost film, so that the stage must be laid anew.
func has_replay_jumped() -> bool:
	return _ask("has_replay_jumped", [], false)


## If the film is damaged there, the scene stays, and the next step goes past the damage.
func replay_seek(tick: int) -> void:
	_ask("replay_seek", [tick], null)


func is_replay_over() -> bool:
	return _ask("is_replay_over", [], false)


## For tests, as are the other probes: an entry's fields as content has them, defaults filled in.
func probe_definition(kind: String, id: String) -> String:
	return _ask("probe_definition", [kind, id], String())


## How much content there is, by kind.
func probe_counts() -> Dictionary[String, int]:
	var wire: Variant = _ask("probe_counts", [], {})
	return Dictionary(wire, TYPE_STRING, &"", null, TYPE_INT, &"", null)


## As `fog`, with nothing counted as remembered that has not been seen.
func probe_sight() -> PackedByteArray:
	return _ask("probe_sight", [], PackedByteArray())


## Its bits, as `start_run` takes them.
func probe_seed() -> int:
	return _ask("probe_seed", [], 0)


func probe_hash() -> String:
	return _ask("probe_hash", [], String())


## The hash that a fresh core reaches from this run's setup and the commands in its log.
func probe_replayed_hash() -> String:
	return _ask("probe_replayed_hash", [], String())


## The profile takes in a win that nobody played, with whatever that opens. A release refuses it.
func probe_win(world: String, class_id: String, rung: int) -> void:
	_ask("probe_win", [world, class_id, rung], null)


## The profile gains these people, and `riches` of coin and of each material. A release refuses it.
func probe_fortune(rescued: Array[String], riches: int) -> void:
	_ask("probe_fortune", [rescued, riches], null)


## The device checks of later spectators meet a wrong golden and a damaged save.
func probe_spoil_device_check() -> void:
	_ask("probe_spoil_device_check", [], null)


## The next `count` tries of any call panic.
func probe_panics(count: int) -> void:
	_ask("probe_panics", [count], null)


## In place of `open`, and never with `open_saves`. If false, see `content_faults`; `sandbox_reload`
## then tries again.
func sandbox_open(content_dir: String) -> bool:
	return _ask("sandbox_open", [content_dir], false)


## Takes up the content folder again, if a file in it has changed.
func sandbox_reload() -> SandboxView.Reload:
	return _ask("sandbox_reload", [], SandboxView.Reload.FAILED)


## A new run in the gear that the world expects, in the place of any other.
func sandbox_start(world: String, class_id: String, run_seed: int) -> void:
	_ask("sandbox_start", [world, class_id, run_seed], null)


func sandbox_place() -> SandboxView.Place:
	var wire: Variant = _ask("sandbox_place", [], null)
	return SandboxView.Place.read(wire)


func sandbox_lairs() -> Array[SandboxView.Lair]:
	var wire: Variant = _ask("sandbox_lairs", [], [])
	return SandboxView.Lair.read_all(wire)


## The floor is made anew, and the hero keeps everything. Like each change below, it takes back an ending.
func sandbox_enter_floor(depth: int, way: int) -> Array[RunEvent]:
	var wire: Variant = _ask("sandbox_enter_floor", [depth, way], [])
	return RunEvent.read_all(wire)


func sandbox_drawings() -> Array[SandboxView.Drawing]:
	var wire: Variant = _ask("sandbox_drawings", [], [])
	return SandboxView.Drawing.read_all(wire)


## A floor that holds only that one of `sandbox_drawings`, as deep as the run's world first has it.
func sandbox_enter_drawing(kind: String, id: String) -> Array[RunEvent]:
	var wire: Variant = _ask("sandbox_enter_drawing", [kind, id], [])
	return RunEvent.read_all(wire)


## By its index in `sandbox_place`. Leaving a sealed room clears the foes.
func sandbox_enter_room(room: int) -> Array[RunEvent]:
	var wire: Variant = _ask("sandbox_enter_room", [room], [])
	return RunEvent.read_all(wire)


## On the open cell nearest to `cell`, and inside a sealed room.
func sandbox_raise(monster: String, elite: String, cell: Vector2i) -> Array[RunEvent]:
	var wire: Variant = _ask("sandbox_raise", [monster, elite, cell], [])
	return RunEvent.read_all(wire)


func sandbox_clear_foes() -> Array[RunEvent]:
	var wire: Variant = _ask("sandbox_clear_foes", [], [])
	return RunEvent.read_all(wire)


## The kinds that `sandbox_take` knows.
func sandbox_kinds() -> PackedStringArray:
	var wire: Variant = _ask("sandbox_kinds", [], [])
	return PackedStringArray(wire)


## The hero's ids of one kind, with repeats.
func sandbox_held(kind: String) -> Array[String]:
	var wire: Variant = _ask("sandbox_held", [kind], [])
	return Array(wire, TYPE_STRING, &"", null)


## Only gear has a `rarity` and a `level`. Its affixes are rolled anew each time. A charm gains a rank.
func sandbox_take(kind: String, id: String, rarity: ItemView.Rarity, level: int) -> Array[RunEvent]:
	var wire: Variant = _ask("sandbox_take", [kind, id, rarity, level], [])
	return RunEvent.read_all(wire)


## Every one of them is gone. An empty hand takes the class's own weapon.
func sandbox_drop(kind: String, id: String) -> Array[RunEvent]:
	var wire: Variant = _ask("sandbox_drop", [kind, id], [])
	return RunEvent.read_all(wire)


## Fills health and the flask, and ends every status.
func sandbox_heal() -> Array[RunEvent]:
	var wire: Variant = _ask("sandbox_heal", [], [])
	return RunEvent.read_all(wire)


func sandbox_recharge() -> Array[RunEvent]:
	var wire: Variant = _ask("sandbox_recharge", [], [])
	return RunEvent.read_all(wire)


## Leaves so many seconds in the candle.
func sandbox_set_wax(seconds: int) -> Array[RunEvent]:
	var wire: Variant = _ask("sandbox_set_wax", [seconds], [])
	return RunEvent.read_all(wire)


func sandbox_set_coin(coin: int) -> Array[RunEvent]:
	var wire: Variant = _ask("sandbox_set_coin", [coin], [])
	return RunEvent.read_all(wire)


func sandbox_reveal() -> Array[RunEvent]:
	var wire: Variant = _ask("sandbox_reveal", [], [])
	return RunEvent.read_all(wire)


## Blows still hurt, and one that would kill fills the hero's health.
func sandbox_set_deathless(is_deathless: bool) -> void:
	_ask("sandbox_set_deathless", [is_deathless], null)


## Returns the library's answer, or `on_failure`.
func _ask(_call_name: String, _arguments: Array, on_failure: Variant) -> Variant:
	return on_failure
