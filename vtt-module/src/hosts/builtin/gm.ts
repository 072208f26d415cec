// What the page loads only for a GM or the owner.
import "../../ui/gm";
import "../../ui/seats/access";
import "./board/board-tools";
import "./board/fog-bar";
import "./board/map-form";
import "./board/scene-marks";
import "./board/token-adder";
import "./board/token-size";
import "./lobby";
import "./scenes/scene-bar";
import "./scenes/scene-list";
import "./scenes/show-scene";
