---
category: media-player
tests:
- sentences:
  - Carry on with the music on the terrace
  setup:
    media_player.terrace_speaker:
      state: paused
    media_player.altavoz_cocina:
      state: paused
  expect_changes:
    media_player.terrace_speaker:
      state: playing
- sentences:
  - Volume to thirty percent
  context_device: altavoz_cocina
  setup:
    media_player.altavoz_cocina:
      state: playing
      attributes:
        volume_level: 0.45
    media_player.terrace_speaker:
      state: playing
  expect_changes:
    media_player.altavoz_cocina:
      attributes:
        volume_level: 0.3
- sentences:
  - Skip this track in the kitchen
  setup:
    media_player.altavoz_cocina:
      state: playing
      attributes:
        media_track: 3
    media_player.master_speaker:
      state: playing
      attributes:
        media_track: 3
  expect_changes:
    media_player.altavoz_cocina:
      attributes:
        media_track: 4
