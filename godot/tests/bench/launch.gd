extends "benchmark.gd"
## Milliseconds from the start of the process until a resumed run has been drawn and hears the thumb.

const START_FIELD := 21
const CLOCK_TICKS := 100.0


func measure() -> Variant:
	await reach(RunScreen)
	await RenderingServer.frame_post_draw
	while not (main.screens.current.screen.get_node(^"Input") as RunInput).listening:
		await RenderingServer.frame_post_draw
	var started := fields_of("/proc/self/stat")[START_FIELD].to_int() / CLOCK_TICKS
	return [roundi((fields_of("/proc/uptime")[0].to_float() - started) * 1000.0)]
