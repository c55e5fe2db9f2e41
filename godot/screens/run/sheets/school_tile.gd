class_name SchoolTile
extends MarginContainer
## One of a run's schools, and how near its picks are to a duo.

@onready var button: Button = %Press


func show_school(school: BuildView.School, duo_picks: int) -> void:
	(%Icon as TextureRect).texture = Art.icon("school", school.id)
	Nodes.write(%Name, Words.name_of("school", school.id))
	(%Name as Label).add_theme_color_override(&"font_color", SchoolLook.colour_of(school.id))
	(%Pips as Pips).show_count(school.picks, duo_picks)
	Nodes.write(%Count, str(school.picks))
	button.accessibility_name = Words.name_of("school", school.id)
