extends RefCounted
## Deals the test files out in shares that take about as long as each other.

const TESTS := "res://tests/"
## Roughly how long the slow files take on one core. A wrong figure only makes the shares less even.
const SECONDS: Dictionary[String, int] = {
	"app/battery_test.gd": 7,
	"app/device_check_test.gd": 9,
	"app/easier_test.gd": 6,
	"app/epilogue_test.gd": 4,
	"app/flow_test.gd": 14,
	"app/lifecycle_test.gd": 4,
	"content/art_test.gd": 5,
	"floor/floor_renderer_test.gd": 6,
	"haven/gate_test.gd": 3,
	"haven/ladder_test.gd": 6,
	"haven/round_test.gd": 15,
	"haven/sheets_test.gd": 8,
	"layout/screens_test.gd": 139,
	"locale/language_test.gd": 6,
	"painter/painter_test.gd": 10,
	"preview/preview_test.gd": 4,
	"records/records_test.gd": 9,
	"replay/replay_test.gd": 5,
	"replay/updates_test.gd": 10,
	"run/candle_test.gd": 6,
	"run/controls_test.gd": 4,
	"run/explain_test.gd": 8,
	"run/hud_test.gd": 12,
	"run/places_test.gd": 3,
	"run/tutorial_test.gd": 7,
	"run/whole_run_test.gd": 7,
	"sandbox/apart_test.gd": 5,
	"sandbox/drawings_test.gd": 11,
	"sandbox/reload_test.gd": 14,
	"sandbox/staging_test.gd": 26,
	"saves/backups_test.gd": 3,
	"saves/phone_folders_test.gd": 5,
	"saves/saves_test.gd": 4,
	"sheets/tapping_test.gd": 5,
	"sound/sound_test.gd": 5,
	"sprites/editor_import_test.gd": 7,
	"stage/build_test.gd": 3,
	"stage/clutter_test.gd": 3,
	"stage/forecast_test.gd": 3,
	"stage/piles_test.gd": 23,
	"stage/stage_test.gd": 21,
	"stage/telegraph_test.gd": 7,
	"store/offer_test.gd": 7,
	"ui/toast_place_test.gd": 5,
	"workplace/gallery_test.gd": 17,
	"workplace/scenes_alone_test.gd": 5,
	"workshop/panel_test.gd": 5,
}
const OTHER_SECONDS := 1


static func test_files(folder := TESTS) -> PackedStringArray:
	var found := PackedStringArray()
	for file in DirAccess.get_files_at(folder):
		if file.ends_with("_test.gd"):
			found.append(folder.path_join(file))
	for child in DirAccess.get_directories_at(folder):
		found.append_array(test_files(folder.path_join(child)))
	return found


## A shard is "K/N" with K from 1 to N, or "" for everything.
static func is_valid(shard: String) -> bool:
	if shard.is_empty():
		return true
	var parts := shard.split("/")
	if parts.size() != 2 or not parts[0].is_valid_int() or not parts[1].is_valid_int():
		return false
	return parts[0].to_int() >= 1 and parts[0].to_int() <= parts[1].to_int()


## The shard's paths, in the order given. The slowest file is dealt first, each to the share with least to do.
static func share(paths: Array, shard: String) -> Array:
	if shard.is_empty():
		return paths
	var slowest_first := paths.map(func(path): return [-seconds_of(path), path])
	slowest_first.sort()
	var totals := []
	totals.resize(mini(shard.get_slice("/", 1).to_int(), paths.size()))
	totals.fill(0)
	var dealt := {}
	for pair in slowest_first:
		var least := totals.find(totals.min())
		totals[least] += seconds_of(pair[1])
		dealt[pair[1]] = least + 1
	return paths.filter(func(path): return dealt[path] == shard.get_slice("/", 0).to_int())


static func seconds_of(path: String) -> int:
	return SECONDS.get(path.trim_prefix(TESTS), OTHER_SECONDS)
