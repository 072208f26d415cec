// What the page loads only for a GM or the owner.
import "../../ui/gm";
import "../../ui/seats/access";
import "./board/map-form";
import "./board/token-adder";
import "./lobby";
import "./scenes/scene-bar";
import "./scenes/scene-list";
