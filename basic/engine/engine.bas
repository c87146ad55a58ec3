' The maze-chase engine. A game includes this file and supplies what makes it that game:
'
'   maze      the DATA at Mazes, with written_mazes.bas; or FetchMaze and CheckMazes of its own
'   ghosts    the DATA at Cast
'   bot       BotWay, from one of the files in bots/
'   rules     UP_OVERFLOW, SLOW_OUT_OF_SIGHT, OFFERS_GHOST_OPTIONS, FINAL_LEVEL, PRACTICE_LEVELS,
'             USUAL_DOTS, Distance, LifeGoal, LoadDifficulty, SceneAfter, and the DATA at Waves
'   timing    PlayFrame, which says who moves when; ResetTiming, StepEyes, FindTileAhead,
'             FirstInLine, ResetChance and RandomDirection. dash/timing.bas is a plain example
'   looks     the _INK constants, DOT_NAME$, FRUIT_NAME$, SHOWS_LIFE_GOAL, MOST_FRUIT_SHOWN,
'             FACE_RISE, LoadArt, BodyShape, FaceShape, DrawWalls, DrawFence, LightWalls,
'             DrawFloor and DrawFood
'   sounds    the DATA at Sweeps, and PlayTune
'   screens   DrawTitle, RunTitle, Dab, DrawHeading, StartScene and RunScene
'
' A game may also define the option TURBO, give ghosts strayTiles, move fruitAt, set leftWordsRow
' and call KeepRecordsApart. labyrinth.bas does all of those.
'
' The game's constants go between basics.bas and this file. Its routines and DATA can go anywhere.

' The board and the cast, which are made from the game's data.
INCLUDE "geometry.bas"
INCLUDE "maze.bas"
INCLUDE "maze_reading.bas"
INCLUDE "house_plan.bas"
INCLUDE "way_home.bas"
INCLUDE "cast.bas"

' The rules.
INCLUDE "rules.bas"
INCLUDE "levels.bas"
INCLUDE "steering.bas"
INCLUDE "options.bas"
INCLUDE "controls.bas"
INCLUDE "pointer.bas"
INCLUDE "player.bas"
INCLUDE "ghosts.bas"
INCLUDE "targeting.bas"
INCLUDE "house.bas"
INCLUDE "modes.bas"
INCLUDE "fruit.bas"
INCLUDE "scores.bas"
INCLUDE "records.bas"
INCLUDE "play.bas"

' What surrounds a game.
INCLUDE "phases.bas"
INCLUDE "contests.bas"
INCLUDE "title.bas"
INCLUDE "menus.bas"
INCLUDE "practice.bas"
INCLUDE "autopilot.bas"
INCLUDE "bot_view.bas"
INCLUDE "lesson.bas"

' Pictures and sound.
INCLUDE "shapes.bas"
INCLUDE "shape_tools.bas"
INCLUDE "points_art.bas"
INCLUDE "sprites.bas"
INCLUDE "text.bas"
INCLUDE "prompts.bas"
INCLUDE "status.bas"
INCLUDE "screen.bas"
INCLUDE "maze_drawing.bas"
INCLUDE "actor_drawing.bas"
INCLUDE "menu_drawing.bas"
INCLUDE "motion.bas"
INCLUDE "strokes.bas"
INCLUDE "sound.bas"

' For the debugger.
INCLUDE "probes.bas"
INCLUDE "probe_notes.bas"
INCLUDE "reasons.bas"
INCLUDE "zones.bas"
