extends HavenCase
## The map, which brings the far side of the chapel to the thumb.


func test_each_button_opens_what_its_station_does():
	await enter_new()
	for button in haven.get_node("%Places/%Places").get_children():
		await thumb.tap_control(station(button.name.to_lower()))
		await settle()
		var wanted := Sheet.top().scene_file_path
		await leave()
		await thumb.tap_control(haven.get_node("%ShowPlaces"))
		await settle()
		await press(button)
		assert_eq(Sheet.top().scene_file_path, wanted, button.name)
		await leave()
		assert_eq(Sheet.top(), null)
