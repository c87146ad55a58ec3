' The least that the lab can measure. The bot picks one of four doors in each turn, and a wolf waits
' behind one of the first two.
INCLUDE "bots/plain.bas"

' @names phases: title, play, dying, over
' @names wolves: grey, white
' @value phase: phase AS phases
' @value autoplay: 1 IF isAutoplay
' @value score: score
' @value level: level
' @value caughtBy: wolf AS wolves IF phase = DYING
' @board
' @  map: row$(1 TO 2)
' @actor grey, white
' @  tile: #, 1
' @actor grey
' @  label: "Old Grey"
' @actor hero
' @  player: 1
' @  tile: door, 1

CONST PLAYING = 1, DYING = 2, OVER = 3
DIM phase, score, door, wolf, turns, lives = 2
DIM level = RECALL("autoplay"), isAutoplay = level > 0 AND level < 100
DIM row$(1 TO 2)
row$(1) = "####"
row$(2) = "..o_"
DO
  IF isAutoplay AND phase <> OVER THEN TakeTurn
  VSYNC
LOOP

SUB TakeTurn
  IF phase = DYING THEN
    phase = PLAYING
    IF lives = 0 THEN phase = OVER
    EXIT SUB
  END IF
  phase = PLAYING
  INC turns
  door = BotWay
  wolf = INT(RND(1) * 2)
  IF door = wolf THEN phase = DYING: lives = lives - 1: EXIT SUB
  score = score + 10
  IF score MOD 50 = 0 THEN INC level
END SUB
