' Labyrinth: Pac-Man in a new maze at every level, where no pattern can help.
'
' Start reading at labyrinth/designer.bas, which makes the mazes. The art, the ghosts, the speeds
' and the order of a frame are Arcade's.

INCLUDE "engine/basics.bas"
INCLUDE "labyrinth/rules.bas"
INCLUDE "arcade/looks.bas"
INCLUDE "engine/engine.bas"
INCLUDE "bots/demo.bas"

INCLUDE "arcade/cast.bas"
INCLUDE "arcade/levels.bas"
INCLUDE "arcade/timing.bas"
INCLUDE "arcade/wheels.bas"
INCLUDE "arcade/oddities.bas"
INCLUDE "arcade/walls.bas"
INCLUDE "arcade/pacman_art.bas"
INCLUDE "arcade/ghost_art.bas"
INCLUDE "arcade/fruit_art.bas"
INCLUDE "arcade/intermissions.bas"
INCLUDE "arcade/probes.bas"

INCLUDE "labyrinth/designer.bas"
INCLUDE "labyrinth/series.bas"
INCLUDE "labyrinth/colours.bas"
INCLUDE "labyrinth/chance.bas"
INCLUDE "labyrinth/fruit.bas"
INCLUDE "labyrinth/tunes.bas"
INCLUDE "labyrinth/logo.bas"
INCLUDE "labyrinth/title.bas"

DefineTurbo
DealSeries
PowerOn
DO
  DrawFrame
  SoundFrame
  VSYNC
  RunFrame
LOOP

SUB LoadArt
  SetPalette
  MakePacmanShapes
  MakeGhostShapes
  MakeFruitShapes
END SUB
