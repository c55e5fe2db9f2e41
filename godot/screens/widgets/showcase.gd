class_name Showcase
extends PanelContainer
## A figure or an icon in a lit alcove.


func show_figure(figure_id: String) -> void:
	(%Figure as FigurePortrait).show_figure(figure_id)
	_show_only(%Figure)


## Hides the alcove for no icon.
func show_icon(icon: Texture2D) -> void:
	(%Icon as TextureRect).texture = icon
	_show_only(%Medallion)
	visible = icon != null


func _show_only(shown: Control) -> void:
	show()
	for each: Control in [%Figure, %Medallion]:
		each.visible = each == shown
