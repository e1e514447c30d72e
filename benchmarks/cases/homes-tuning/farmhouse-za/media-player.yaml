---
category: media-player
tests:
- sentences:
  - Set the stoep speaker volume to 35 percent
  setup:
    media_player.stoep_speaker:
      state: playing
      attributes:
        volume_level: 0.7
    media_player.loft_speaker:
      state: playing
      attributes:
        volume_level: 0.7
  expect_changes:
    media_player.stoep_speaker:
      attributes:
        volume_level: 0.35
- sentences:
  - Right, I've got my tea, unpause the telly
  setup:
    media_player.lounge_tv:
      state: paused
    media_player.loft_speaker:
      state: paused
  expect_changes:
    media_player.lounge_tv:
      state: playing
- sentences:
  - Pause the music out here a sec, I think I heard a car
  context_device: stoep_speaker
  setup:
    media_player.stoep_speaker:
      state: playing
    media_player.loft_speaker:
      state: playing
  expect_changes:
    media_player.stoep_speaker:
      state: paused
