' Pac-Man by the arcade machine's rules.
'
' Start reading at engine/targeting.bas: that one page is all that the ghosts think.
' The engine plays any maze chase, and the files in arcade/ make it this one.
' arcade/timing.bas has the order of a frame, which makes it the machine's game to the pixel.

INCLUDE "engine/basics.bas"
INCLUDE "arcade/rules.bas"
INCLUDE "arcade/looks.bas"
INCLUDE "engine/engine.bas"
INCLUDE "engine/written_mazes.bas"
INCLUDE "bots/demo.bas"
INCLUDE "arcade/board.bas"
INCLUDE "arcade/cast.bas"
INCLUDE "arcade/levels.bas"
INCLUDE "arcade/timing.bas"
INCLUDE "arcade/wheels.bas"
INCLUDE "arcade/oddities.bas"
INCLUDE "arcade/fruit.bas"
INCLUDE "arcade/chance.bas"
INCLUDE "arcade/walls.bas"
INCLUDE "arcade/pacman_art.bas"
INCLUDE "arcade/ghost_art.bas"
INCLUDE "arcade/fruit_art.bas"
INCLUDE "arcade/tunes.bas"
INCLUDE "arcade/logo.bas"
INCLUDE "arcade/title.bas"
INCLUDE "arcade/intermissions.bas"
INCLUDE "arcade/guide.bas"
INCLUDE "arcade/probes.bas"

PowerOn
LoadGuide
DO
  DrawFrame
  DrawGuide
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
