class_name ConfirmSheet
extends Sheet
## Asks before something that can't be undone. The safe answer has the focus.

signal confirmed


func _enter_tree() -> void:
	lasting = $Frame/Rows/Footer/Confirm


## Opens with these texts, which the labels translate.
func ask(question: String, detail: String, confirm_text: String) -> void:
	title = question
	($Frame/Rows/Scroll/Content/Detail as Label).text = detail
	($Frame/Rows/Footer/Confirm as Button).text = confirm_text
	open()


func _on_confirm_pressed() -> void:
	if is_open():
		close()
		confirmed.emit()
