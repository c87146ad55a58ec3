' What every title has: the scores, and the ways in. The game's DrawTitle and RunTitle fill the
' rows between them.

CONST TITLE_FRAMES = 10 * SECOND       ' before the demo
CONST ENTRANCE_FRAMES = 20
CONST INVITATION$ = "PRESS START OR ENTER", INVITATION_ROW = 29.5

SUB OpenTitle
  isDemo = FALSE
  IF isPractice THEN EndPractice
  EnterPhase AT_TITLE
  ClearScreen
  DrawTitle
  DIM scores$ = "HIGH SCORE " + Digits$(highScore)
  IF isRanked THEN scores$ = "LAST " + Digits$(score) + "  HIGH " + Digits$(highScore)
  WriteCentred 1, LABEL_INK, scores$
  WriteCentred INVITATION_ROW, PACMAN_INK, INVITATION$
  WriteCentred 32, LABEL_INK, "UP FOR PRACTICE"
  WriteCentred 33.5, LABEL_INK, "DOWN FOR OPTIONS"
END SUB

SUB WaitAtTitle
  IF pressed AND BUTTON_A THEN
    StartGame 1
  ELSEIF pressed AND BUTTON_UP THEN
    OpenMenu PRACTICE_PAGE
  ELSEIF pressed AND BUTTON_DOWN THEN
    OpenMenu OPTIONS_PAGE
  ELSEIF phaseFrames >= TITLE_FRAMES THEN
    StartDemo
  ELSE
    IF phaseFrames MOD SECOND = 0 THEN WriteCentred INVITATION_ROW, PACMAN_INK, INVITATION$
    IF phaseFrames MOD SECOND = SECOND / 2 THEN WriteCentred INVITATION_ROW, TEXT_INK, INVITATION$
    RunTitle
  END IF
END SUB

' Brings on the ghosts one by one, each with its line from the game's Characters.
SUB IntroduceCast(firstRow, characterColumn)
  DIM who = phaseFrames \ ENTRANCE_FRAMES - 1
  IF phaseFrames MOD ENTRANCE_FRAMES <> 0 OR who > CLYDE THEN EXIT SUB
  DIM character$, row = firstRow + 3 * who
  RESTORE Characters
  FOR i = BLINKY TO who
    READ character$
  NEXT
  Stamp BodyShape(who, who), 10, row * TILE_SIZE - 4
  Stamp EYES_SHAPE + RIGHT, 10, row * TILE_SIZE - 4
  WriteAt 4, row, ghostInk(who), UCASE$(ghostName$(who))
  WriteAt characterColumn, row, TEXT_INK, character$
END SUB
