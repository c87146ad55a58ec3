' Sound. Tunes play on the first SID chip, through MUSIC. Every other sound is a sweep of pitch,
' written straight to the second chip, whose three voices are the three channels below.

ENUM Tune
  OPENING_TUNE, CLEARED_TUNE, SCENE_TUNE, GAME_OVER_TUNE
  FIRST_FREE_TUNE
END ENUM

' In the order of the game's Sweeps. On one channel, a sound never cuts a later one short.
ENUM SoundName
  SILENCE
  SIREN_SOUND                          ' five of them, each more urgent
  FRIGHT_SOUND = SIREN_SOUND + 5, EYES_SOUND
  MUNCH_SOUND                          ' two, which take turns
  MENU_SOUND = MUNCH_SOUND + 2, ENERGIZER_SOUND, FRUIT_SOUND, GHOST_EATEN_SOUND
  EXTRA_LIFE_SOUND, DEATH_SOUND, POP_SOUND
END ENUM

ENUM Channel
  DRONE_CHANNEL, MUNCH_CHANNEL, EVENT_CHANNEL
END ENUM

CONST LEAD = 1, BASS = 2, HARMONY = 3  ' a tune's voices, and the instruments on them
CONST TRIANGLE = 16, SAWTOOTH = 32, PULSE = 64, NOISE = 128, GATE = 1
CONST SECOND_SID = 54304, VOICE_BYTES = 7, FIRST_SWEEP_VOICE = 4
CONST PULSE_WIDTH = 2, CONTROL = 4, ATTACK_DECAY = 5, SUSTAIN_RELEASE = 6
CONST A4_NOTE = 69, A4_FREQUENCY = 7492
CONST ONE_WAY = 0, THERE_AND_BACK = 1

TYPE Sweep
  voice AS Channel
  waveform, loudness
  fromNote, toNote, contour, frames
  repeats                              ' or ENDLESS
  climb                                ' semitones added at each repeat
END TYPE

DIM sounds(SIREN_SOUND TO POP_SOUND) AS Sweep
DIM sounding(DRONE_CHANNEL TO EVENT_CHANNEL) AS SoundName
DIM soundFrames(DRONE_CHANNEL TO EVENT_CHANNEL)

SUB LoadSounds
  RESTORE Sweeps
  FOR i = SIREN_SOUND TO POP_SOUND
    ReadSweep sounds(i)
  NEXT
  FOR voice = DRONE_CHANNEL TO EVENT_CHANNEL
    DOKE Register(voice, PULSE_WIDTH), 2048
    POKE Register(voice, ATTACK_DECAY), 0
    POKE Register(voice, SUSTAIN_RELEASE), 15 * 16
  NEXT
  VOLUME 15
END SUB

SUB ReadSweep(s AS Sweep)
  READ s.voice, s.waveform, s.loudness, s.fromNote, s.toNote, s.contour, s.frames
  READ s.repeats, s.climb
END SUB

FUNCTION Register(voice, offset)
  RETURN SECOND_SID + voice * VOICE_BYTES + offset
END FUNCTION

' The demo is silent, so that a page can show it unasked.
SUB StartTune(which)
  IF isDemo THEN EXIT SUB
  MUSIC STOP
  MUSIC CLEAR
  MUSIC LOOP OFF
  PlayTune which
  MUSIC PLAY
END SUB

SUB StartSound(which)
  DIM voice = sounds(which).voice
  IF isDemo OR (voice = EVENT_CHANNEL AND which < sounding(voice)) THEN EXIT SUB
  sounding(voice) = which
  soundFrames(voice) = 0
  VOLUME sounds(which).loudness, FIRST_SWEEP_VOICE + voice
  POKE Register(voice, CONTROL), sounds(which).waveform + GATE
END SUB

SUB StopSound(voice)
  POKE Register(voice, CONTROL), sounds(sounding(voice)).waveform
  sounding(voice) = SILENCE
END SUB

SUB SoundFrame
  DIM drone = WantedDrone
  IF drone <> sounding(DRONE_CHANNEL) THEN
    IF drone = SILENCE THEN StopSound DRONE_CHANNEL ELSE StartSound drone
  END IF
  RunSweeps
END SUB

SUB RunSweeps
  FOR voice = DRONE_CHANNEL TO EVENT_CHANNEL
    IF sounding(voice) <> SILENCE THEN RunSweep sounds(sounding(voice))
  NEXT
END SUB

FUNCTION WantedDrone
  IF phase <> IN_PLAY OR isDemo OR menu <> NO_MENU THEN RETURN SILENCE
  FOR who = BLINKY TO lastGhost
    IF ghosts(who).place < RETURNING THEN CONTINUE FOR
    IF eatenPauseFrames = 0 OR who <> eatenGhost THEN RETURN EYES_SOUND
  NEXT
  IF frightSteps > 0 THEN RETURN FRIGHT_SOUND
  SELECT CASE dotsLeft * USUAL_DOTS / dotTotal   ' the siren rises each time that they are halved
    CASE IS > 128: RETURN SIREN_SOUND
    CASE IS > 64: RETURN SIREN_SOUND + 1
    CASE IS > 32: RETURN SIREN_SOUND + 2
    CASE IS > 16: RETURN SIREN_SOUND + 3
  END SELECT
  RETURN SIREN_SOUND + 4
END FUNCTION

SUB RunSweep(s AS Sweep)
  DIM age = soundFrames(s.voice), lap = age \ s.frames
  IF s.repeats <> ENDLESS AND lap >= s.repeats THEN StopSound s.voice: EXIT SUB
  DIM part = (age MOD s.frames) / s.frames
  IF s.contour = THERE_AND_BACK THEN part = 1 - ABS(2 * part - 1)
  DIM note = Mix(s.fromNote, s.toNote, part) + lap * s.climb
  DOKE Register(s.voice, 0), INT(A4_FREQUENCY * 2 ^ ((note - A4_NOTE) / 12))
  soundFrames(s.voice) = age + 1
  IF s.repeats = ENDLESS THEN soundFrames(s.voice) = (age + 1) MOD s.frames
END SUB
