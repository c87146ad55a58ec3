' Mythic Dash: sixteen floors of a dungeon, and four monsters who steer by Manhattan distance.
'
' Start reading at dash/rules.bas and dash/timing.bas, which set its rules apart from Arcade's.
' The engine calls the hero pacman, the monsters ghosts, a coin a dot and a treasure fruit.

INCLUDE "engine/basics.bas"
INCLUDE "dash/rules.bas"
INCLUDE "dash/looks.bas"
INCLUDE "engine/engine.bas"
INCLUDE "engine/written_mazes.bas"
INCLUDE "bots/demo.bas"
INCLUDE "dash/board.bas"
INCLUDE "dash/cast.bas"
INCLUDE "dash/levels.bas"
INCLUDE "dash/timing.bas"
INCLUDE "dash/chance.bas"
INCLUDE "dash/dungeon.bas"
INCLUDE "dash/torches.bas"
INCLUDE "dash/hero_art.bas"
INCLUDE "dash/monster_art.bas"
INCLUDE "dash/treasure_art.bas"
INCLUDE "dash/tunes.bas"
INCLUDE "dash/title.bas"
INCLUDE "dash/scenes.bas"
INCLUDE "dash/probes.bas"

PowerOn
DO
  DrawFrame
  FlickerTorches
  SoundFrame
  KeepMarching
  VSYNC
  RunFrame
LOOP

SUB LoadArt
  SetPalette
  MakeHeroShapes
  MakeMonsterShapes
  MakeTreasureShapes
END SUB
