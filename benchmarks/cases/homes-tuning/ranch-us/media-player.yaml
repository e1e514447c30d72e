---
category: media-player
tests:
- sentences:
  - Freeze the movie for a sec, I've got to let the dog out
  context_device: big_screen
  setup:
    media_player.big_screen:
      state: playing
    media_player.wyatts_echo:
      state: playing
  expect_changes:
    media_player.big_screen:
      state: paused
- sentences:
  - The neighbors can hear our music out at the ramada, fifteen percent ought to do
  setup:
    media_player.ramada_speaker:
      state: playing
      attributes:
        volume_level: 0.8
    media_player.counter_speaker:
      state: playing
  expect_changes:
    media_player.ramada_speaker:
      attributes:
        volume_level: 0.15
- sentences:
  - Play the next track on the counter speaker
  setup:
    media_player.counter_speaker:
      state: playing
      attributes:
        media_track: 5
    media_player.ramada_speaker:
      state: playing
      attributes:
        media_track: 2
  expect_changes:
    media_player.counter_speaker:
      attributes:
        media_track: 6
