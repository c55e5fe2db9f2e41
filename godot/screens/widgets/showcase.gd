class_name Showcase
extends PanelContainer
## A figure or an icon in a lit alcove.


func show_figure(figure_id: String) -> void:
	(%Figure as FigurePortrait).show_figure(figure_id)
	_show_only(%Figure)


func show_prop(prop_id: String) -> void:
	(%Figure as FigurePortrait).show_prop(prop_id, 2)
	_show_only(%Figure)


## A picture that is too large for the medallion.
func show_picture(picture: Texture2D) -> void:
	(%Picture as TextureRect).texture = picture
	_show_only(%Picture)


## Hides the alcove for no icon.
func show_icon(icon: Texture2D) -> void:
	(%Icon as TextureRect).texture = icon
	_show_only(%Medallion)
	visible = icon != null


func _show_only(shown: Control) -> void:
	show()
	for each: Control in [%Figure, %Medallion, %Picture]:
		each.visible = each == shown
