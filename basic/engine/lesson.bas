' A lesson is a game with one ghost, harmless and always chasing, so that its rule can be
' watched. The debugger's Learn button asks for one through RECALL("lesson").

CONST NO_LESSON = 0

DIM lesson                             ' 1 for Blinky, 2 for Pinky, and so on

SUB LoadLesson
  FOR who = BLINKY TO lastGhost
    IF isCast(who) AND RECALL("lesson") = who + 1 THEN lesson = who + 1
  NEXT
END SUB

SUB StartLesson
  isInvincible = TRUE
  ResetScore
  StartLevel 1
  EnterPhase IN_PLAY
END SUB

SUB ArrangeLesson
  DIM teacher = lesson - 1
  wave = LAST_WAVE
  rules.elroyDots(1) = 0: rules.elroyDots(2) = 0
  FOR who = BLINKY TO lastGhost
    ghosts(who).isDimmed = who = BLINKY AND teacher = INKY   ' Inky's rule needs him
    ghosts(who).isHidden = who <> teacher AND NOT ghosts(who).isDimmed
  NEXT
  ghosts(BLINKY).mustReverse = teacher <> BLINKY   ' out of the teacher's way
  LeaveDoorstep ghosts(teacher)
END SUB
