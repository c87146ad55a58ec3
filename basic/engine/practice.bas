' Practice: a game on the player's own terms, which sets no high score.

CONST PACES = 3                        ' full, half and quarter speed

DIM isPractice
DIM waitedFrames                       ' in slow motion, since the game last moved

SUB LoadPractice
  DefineNumber STARTING_LEVEL, PRACTICE_LEVELS, "LEVEL", _
    "opens a menu to slow down,|restart or skip the level."   ' Help$ puts the key first
  DefineSwitch ENDLESS_LIVES, TRUE, "ENDLESS LIVES", "Being caught is free."
  DefineSwitch INVINCIBLE, FALSE, "INVINCIBLE", "Nothing can catch you."
  FOR who = BLINKY TO lastGhost
    DefineSwitch GHOST_SWITCH + who, TRUE, UCASE$(ghostName$(who)), _
      "One that is off still|moves, but is unseen|and harmless."
  NEXT
  DefineSwitch AUTOPLAY, FALSE, "AUTOPLAY", "The bot plays, and you|watch."
  Define RESUME_ACTION, ACTION_KIND, "RESUME", ""
  DefineNumber SLOW_MOTION, PACES, "SPEED", ""
  Define RESTART_ACTION, ACTION_KIND, "RESTART LEVEL", ""
  Define SKIP_ACTION, ACTION_KIND, "SKIP LEVEL", ""
  Define QUIT_ACTION, ACTION_KIND, "END PRACTICE", ""
END SUB

SUB StartPractice
  isAutoplay = options(AUTOPLAY).isOn
  StartGame options(STARTING_LEVEL).value, ALONE
  isPractice = TRUE
  isRanked = FALSE
  isInvincible = options(INVINCIBLE).isOn
  options(SLOW_MOTION).value = 1
  FOR who = BLINKY TO lastGhost
    ghosts(who).isHidden = NOT options(GHOST_SWITCH + who).isOn
  NEXT
END SUB

SUB EndPractice
  isPractice = FALSE
  isInvincible = FALSE
  FOR who = BLINKY TO lastGhost
    ghosts(who).isHidden = FALSE
  NEXT
END SUB

' Slow motion leaves frames out, so the game is the same one. The pauses keep their usual length.
SUB RunPractice
  IF phase <= CLEARED THEN
    IF pressed AND BUTTON_START THEN OpenMenu PRACTICE_PANEL: EXIT SUB
    IF pressed AND BUTTON_A THEN Adjust options(SLOW_MOTION), 1: ForgetStatus
  END IF
  waitedFrames = (waitedFrames + 1) MOD Slowness
  IF waitedFrames = 0 OR IsInterrupted THEN RunPhase
END SUB

' How many frames are shown for each that is played.
FUNCTION Slowness
  RETURN 2 ^ (options(SLOW_MOTION).value - 1)
END FUNCTION

FUNCTION Pace$
  IF Slowness = 1 THEN RETURN "FULL"
  RETURN "1/" + Digits$(Slowness)
END FUNCTION

' In the place of the high score.
SUB DrawPracticeLabels
  DIM label$ = "PRACTICE"
  IF Slowness > 1 THEN label$ = "SLOW " + Pace$
  WriteCentred LABEL_ROW, ON_INK, label$
  IF phase > CLEARED THEN EXIT SUB
  CONST COLUMN = 9, ROOM = 14          ' between the score and the level
  DIM prompt$ = KEYNAME$("start") + "/TAP:MENU"
  IF LEN(prompt$) > ROOM OR KEYNAME$("start") = "" THEN prompt$ = KeyElseTap$("start") + ":MENU"
  IF LEN(prompt$) > ROOM THEN prompt$ = KEYNAME$("start")
  WriteAt COLUMN, SCORE_ROW, LABEL_INK, prompt$ + Repeated$(" ", ROOM - LEN(prompt$))
END SUB
