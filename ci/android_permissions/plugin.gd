@tool
extends EditorPlugin
## The billing library's telemetry asks for the network. Purchases go through the Play Store app instead.

var _remover := Remover.new()


func _enter_tree() -> void:
	add_export_plugin(_remover)


func _exit_tree() -> void:
	remove_export_plugin(_remover)


class Remover:
	extends EditorExportPlugin

	const REMOVAL := '    <uses-permission android:name="android.permission.%s" tools:node="remove" />\n'

	func _get_name() -> String:
		return "HollowdeepPermissions"

	func _supports_platform(platform: EditorExportPlatform) -> bool:
		return platform is EditorExportPlatformAndroid

	func _get_android_manifest_element_contents(_platform: EditorExportPlatform, _debug: bool) -> String:
		return REMOVAL % "INTERNET" + REMOVAL % "ACCESS_NETWORK_STATE"
