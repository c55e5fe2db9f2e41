extends RefCounted
## Asks the command which art the content needs. The rule is `rust/art/src/needs.rs`.

const Job := preload("job.gd")
const Project := preload("project.gd")


## Each has `for`, `path`, `clips` and `starting_weapon`. Empty if the content does not load.
static func read() -> Array[Dictionary]:
	var project := Project.new()
	var needs: Array[Dictionary] = []
	if not project.command_fault().is_empty():
		push_error(project.command_fault())
		return needs
	var take := func(line: String, is_error: bool) -> void:
		if not is_error:
			needs.append(JSON.parse_string(line))
	var job := Job.new(project.command(), ["content", "art", "--json", "--content=" + project.content()])
	job.printed.connect(take)
	job.wait()
	if job.exit_code != 0:
		needs.clear()
	return needs
