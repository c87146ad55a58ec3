' The maze-chase engine. A game includes this file and supplies what makes it that game:
'
'   rules     UP_OVERFLOW, Distance, Touches, LifeGoal, LoadLevel, FruitOf, SceneAfter
'   board     the DATA at MazeRows, NoUpTiles and GhostHomes; START_, DOORSTEP_ and FRUIT_ X and Y
'   looks     the _INK constants, LoadArt, DrawWalls, LightWalls, DrawFood
'   sounds    the DATA at Sweeps, and PlayTune
'   screens   AddGameOptions, DrawTitle, RunTitle, StartScene, RunScene
'
' Its constants go before this file. Its routines and DATA can go anywhere.

INCLUDE "geometry.bas"
INCLUDE "rules.bas"
INCLUDE "maze.bas"
INCLUDE "options.bas"
INCLUDE "controls.bas"
INCLUDE "player.bas"
INCLUDE "ghosts.bas"
INCLUDE "targeting.bas"
INCLUDE "house.bas"
INCLUDE "modes.bas"
INCLUDE "fruit.bas"
INCLUDE "scores.bas"
INCLUDE "play.bas"
INCLUDE "phases.bas"
INCLUDE "autopilot.bas"
INCLUDE "lesson.bas"
INCLUDE "shapes.bas"
INCLUDE "text.bas"
INCLUDE "drawing.bas"
INCLUDE "status.bas"
INCLUDE "sound.bas"
INCLUDE "probes.bas"
