extends SceneTree
## What `cargo xtask test` and `long monkey` run. After `--`: `FIRST_SEED INPUTS INPUTS_A_LEG [DEMAND]`.
## DEMAND is `everywhere`, to fail on a screen that was never reached, or a fault of `PlantedFaults` to plant.

const ErrorLog := preload("res://tests/runner/error_log.gd")
const Watchdog := preload("res://tests/runner/watchdog.gd")
const MOST_FAULTS := 10
const LONGEST_LEG_SECONDS := 300.0

var _errors := ErrorLog.new()
var _watchdog := Watchdog.new()


func _initialize() -> void:
	OS.add_logger(_errors)
	_watchdog.start()
	await process_frame
	var words := OS.get_cmdline_user_args()
	var faults := await _run(int(words[0]), int(words[1]), int(words[2]), "".join(words.slice(3)))
	await process_frame
	_watchdog.stop()
	OS.remove_logger(_errors)
	for fault in faults:
		print("FAIL  ", fault)
	print("%d passed, %d failed" % [int(faults.is_empty()), faults.size()])
	quit(0 if faults.is_empty() else 1)


func _run(leg_seed: int, inputs: int, inputs_a_leg: int, demand: String) -> PackedStringArray:
	var scratch := DirAccess.create_temp("hollowdeep-monkey")
	var monkey := Monkey.new(scratch.get_current_dir(), _errors.take)
	root.add_child(monkey)
	if demand not in ["", "everywhere"]:
		monkey.plant_fault = Callable(PlantedFaults, demand)
	var faults := PackedStringArray()
	while monkey.sender.total() < inputs and faults.size() < MOST_FAULTS:
		_watchdog.expect("the monkey, on seed %d" % leg_seed, LONGEST_LEG_SECONDS)
		var fault := await monkey.run_leg(leg_seed, inputs_a_leg)
		print(
			(
				"seed %d, %s: %d inputs so far"
				% [leg_seed, GameSandbox.start_of(leg_seed), monkey.sender.total()]
			)
		)
		if fault:
			faults.append(fault)
		leg_seed += 1
	print(monkey.report())
	if demand == "everywhere" and not monkey.coverage.unseen().is_empty():
		faults.append("it never reached %s" % [monkey.coverage.unseen()])
	monkey.free()
	return faults
