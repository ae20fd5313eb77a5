# Lets Preset Studio capture from this game and play presets in it. It does nothing in a release build.
#
# Add it to the tree and call start(). The host is any object with these methods:
#   preset_players() -> Array of names, empty while the game is starting
#   preset_capture(player: int) -> { save: String, stamp: String, thumbnail: Image }, or null with no character
#   preset_play(request: Dictionary) -> "" once the character is restored, or else why it could not be
# The last two may yield. Only `save` is required, and `request` holds name, save, stamp, player and startNode.
extends Node

const Announcement = preload("announcement.gd")
const Connection = preload("connection.gd")

const PROTOCOL = 1
const FIRST_PORT = 49152
const LAST_PORT = 65535
const PORT_ATTEMPTS = 50

const PARSE_ERROR = -32700
const INVALID_REQUEST = -32600
const UNKNOWN_METHOD = -32601
const INVALID_PARAMS = -32602
const NOT_READY = -32001
const NOT_AUTHORITY = -32002
const BAD_TOKEN = -32003
const RESTORE_FAILED = -32004

var _host: Object
var _game: String
var _build: String
var _token: String
var _server := TCP_Server.new()
var _announcement := Announcement.new()
var _connections := []


# `game` is the name in the preset project. Returns whether the bridge is listening.
func start(host: Object, game: String, build: String) -> bool:
	if not OS.is_debug_build() or _server.is_listening():
		return _server.is_listening()
	_host = host
	_game = game
	_build = build
	_token = Crypto.new().generate_random_bytes(24).hex_encode()
	pause_mode = PAUSE_MODE_PROCESS
	var port := _listen()
	var details := {protocol = PROTOCOL, pid = OS.get_process_id(), port = port, token = _token, game = game}
	if port == 0 or not _announcement.publish(details):
		push_warning("The Preset Studio bridge could not listen, or could not announce itself.")
		stop()
	return _server.is_listening()


func stop() -> void:
	_announcement.withdraw()
	_server.stop()
	_connections.clear()


func _exit_tree() -> void:
	stop()


func _process(_delta: float) -> void:
	while _server.is_connection_available():
		_connections.append(Connection.new(_server.take_connection()))
	for connection in _connections.duplicate():
		connection.receive()
		while connection.has_request():
			_answer(connection, connection.take_request())
		connection.flush()
		if not connection.is_open():
			_connections.erase(connection)


# Godot 3 cannot say which port the system chose, so this tries random ones.
func _listen() -> int:
	var random := RandomNumberGenerator.new()
	random.randomize()
	for _attempt in PORT_ATTEMPTS:
		var port := random.randi_range(FIRST_PORT, LAST_PORT)
		if _server.listen(port, "127.0.0.1") == OK:
			return port
	return 0


func _answer(connection: Connection, line: String):
	var parsed := JSON.parse(line)
	var request = parsed.result
	if parsed.error != OK:
		return connection.reply(null, _error(PARSE_ERROR, "The message is not JSON."))
	if not request is Dictionary or not _is_equal(request.get("jsonrpc"), "2.0") or not request.get("method") is String:
		return connection.reply(null, _error(INVALID_REQUEST, "The message is not a JSON-RPC 2.0 request."))

	var params = request.params if request.get("params") is Dictionary else {}
	var outcome = _dispatch(connection, request.method, params)
	if outcome is GDScriptFunctionState:
		connection.is_waiting = true
		outcome = yield(outcome, "completed")
		connection.is_waiting = false
	if request.has("id") or not connection.is_trusted:
		connection.reply(request.get("id"), outcome)


func _dispatch(connection: Connection, method: String, params: Dictionary):
	if method == "hello":
		var outcome := _hello(params)
		connection.is_trusted = outcome.has("result")
		return outcome
	if not connection.is_trusted:
		return _error(BAD_TOKEN, "The first message must be hello, with the token.")
	if method != "capture" and method != "play":
		return _error(UNKNOWN_METHOD, 'There is no method "%s".' % method)

	if get_tree().has_network_peer() and not get_tree().is_network_server():
		return _error(NOT_AUTHORITY, "This game is a client. Its server holds the character.")
	var player_count: int = _host.preset_players().size()
	if player_count == 0:
		return _error(NOT_READY, "The game is still loading.")
	var player = params.get("player", 0.0)
	if not player is float or player != floor(player) or player < 0 or player >= player_count:
		return _error(INVALID_PARAMS, "The game has no player %s." % [player])
	return _capture(int(player)) if method == "capture" else _play(int(player), params)


func _hello(params: Dictionary) -> Dictionary:
	if not _is_equal(params.get("token"), _token):
		return _error(BAD_TOKEN, "The token is not the one that this game announced.")
	if not _is_equal(params.get("protocol"), float(PROTOCOL)):
		return _error(INVALID_PARAMS, "This game speaks protocol %d." % PROTOCOL)
	var players := []
	for player_name in _host.preset_players():
		players.append({index = players.size(), name = player_name})
	var capabilities := ["capture", "play"]
	return {result = {protocol = PROTOCOL, game = _game, build = _build, players = players, capabilities = capabilities}}


func _capture(player: int):
	var captured = _host.preset_capture(player)
	if captured is GDScriptFunctionState:
		captured = yield(captured, "completed")
	if captured == null:
		return _error(NOT_READY, "Player %d has no character in play." % player)
	var result := {save = captured.save}
	if captured.get("stamp"):
		result.stamp = captured.stamp
	if captured.get("thumbnail"):
		result.thumbnail = Marshalls.raw_to_base64(captured.thumbnail.save_png_to_buffer())
	return {result = result}


func _play(player: int, params: Dictionary):
	var start_node = params.get("startNode")
	var request := {player = player, startNode = start_node if start_node is String else ""}
	for field in ["name", "save", "stamp"]:
		if not params.get(field) is String:
			return _error(INVALID_PARAMS, "params.%s must be a string." % field)
		request[field] = params[field]
	var problem = _host.preset_play(request)
	if problem is GDScriptFunctionState:
		problem = yield(problem, "completed")
	# A script error makes a function return null, which must not pass for success.
	if not problem is String:
		problem = "preset_play() did not finish. See the game's output."
	return _error(RESTORE_FAILED, problem) if problem else {result = {}}


static func _error(code: int, message: String) -> Dictionary:
	return {error = {code = code, message = message}}


# Comparing values of different types is a script error.
static func _is_equal(a, b) -> bool:
	return typeof(a) == typeof(b) and a == b
