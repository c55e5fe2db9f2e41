extends TestCase
## The privacy policy says that the game opens no connection. Only the store's own plugin talks to anyone.

const ROOT_CLASSES := [
	"HTTPClient",
	"HTTPRequest",
	"IP",
	"SocketServer",
	"StreamPeerSocket",
	"StreamPeerTLS",
	"PacketPeer",
	"UDPServer",
	"DTLSServer",
	"ENetConnection",
	"MultiplayerAPI",
	"MultiplayerSpawner",
	"MultiplayerSynchronizer",
	"WebRTCPeerConnection",
	"UPNP",
	"UPNPDevice",
]
const OTHER_WAYS := ["multiplayer", "rpc", "rpc_id", "std::net", "TcpStream", "TcpListener", "UdpSocket"]
const SOURCES := ["gd", "tscn", "tres", "godot", "rs"]
const NOT_THE_GAME := ["tests", "benches", "addons", "android", "ios", "bin", "build"]

var forbidden := RegEx.new()


func before_each():
	var names := OTHER_WAYS.duplicate()
	for root in ROOT_CLASSES:
		assert_true(ClassDB.class_exists(root), root)
		names += [root] + Array(ClassDB.get_inheriters_from_class(root))
	# Without regard to case, since Rust spells them `HttpRequest`.
	forbidden.compile("(?i)\\b(%s)\\b" % "|".join(names))


func test_no_script_scene_or_crate_names_a_network_class():
	var project := ProjectSettings.globalize_path("res://")
	var files := _sources(project) + _sources(project.path_join("../rust"))
	for expected in ["store/play_store.gd", "app/main.tscn", "bridge/src/lib.rs"]:
		assert_true(files.any(func(file): return file.ends_with(expected)), expected)
	for file in files:
		var found := forbidden.search(FileAccess.get_file_as_string(file))
		assert_eq(found.get_string() if found else "", "", file)


func test_the_search_finds_each_way_of_naming_one():
	for line in ["WebSocketPeer.new()", 'type="HTTPRequest"', "Gd<StreamPeerTcp>", "TCPServer", "@rpc"]:
		assert_ne(forbidden.search(line), null, line)


func test_no_preset_asks_for_the_internet():
	var presets := ConfigFile.new()
	assert_eq(presets.load("res://export_presets.cfg"), OK)
	for section in presets.get_sections():
		assert_false(presets.get_value(section, "permissions/internet", false), section)


func _sources(folder: String) -> Array:
	var files := Array(DirAccess.get_files_at(folder)).filter(
		func(file): return file.get_extension() in SOURCES
	)
	files = files.map(folder.path_join)
	for child in DirAccess.get_directories_at(folder):
		if child not in NOT_THE_GAME and not child.begins_with("."):
			files += _sources(folder.path_join(child))
	return files
