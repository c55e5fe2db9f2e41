class_name LockPanel
extends PanelContainer
## What opens something, and how near that is.

const TALLY := "{task} ({done}/{goal})"  # gettext


## On one line, for a row.
static func summary(lock: HavenView.Lock) -> String:
	var words := {"task": LadderWords.task(lock.task), "done": lock.task.done, "goal": lock.task.goal}
	return Words.say(TALLY).format(words) if lock.task.goal > 1 else LadderWords.task(lock.task)


## Hides for null.
func show_lock(lock: HavenView.Lock) -> void:
	visible = lock != null
	if lock == null:
		return
	Nodes.write(%Task, summary(lock))
	var bar: ProgressBar = %Bar
	bar.visible = lock.task.goal > 1
	bar.max_value = lock.task.goal
	bar.value = lock.task.done
	var aside := ""
	if lock.needs_unlock:
		aside = Words.reason(CommandView.Refusal.NEEDS_UNLOCK)
	elif lock.has_highest_won and lock.highest_won > 0:
		aside = tr("Highest rung won: {rung}").format({"rung": lock.highest_won})
	Nodes.write(%Aside, aside)
