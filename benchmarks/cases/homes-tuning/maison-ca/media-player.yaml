---
category: media-player
tests:
- sentences:
  - Unpause the show in the family room
  setup:
    media_player.family_room_tv:
      state: paused
    media_player.kitchen_sonos:
      state: paused
  expect_changes:
    media_player.family_room_tv:
      state: playing
- sentences:
  - I'm sick of this song, skip it
  context_device: deck_speaker
  setup:
    media_player.deck_speaker:
      state: playing
      attributes:
        media_track: 3
    media_player.elodies_speaker:
      state: playing
      attributes:
        media_track: 3
  expect_changes:
    media_player.deck_speaker:
      attributes:
        media_track: 4
- sentences:
  - Elodie's music is way too loud, make it ten percent
  setup:
    media_player.elodies_speaker:
      state: playing
      attributes:
        volume_level: 0.45
    media_player.kitchen_sonos:
      state: playing
  expect_changes:
    media_player.elodies_speaker:
      attributes:
        volume_level: 0.1
- sentences:
  - Pause the music everywhere but the deck
  setup:
    media_player.kitchen_sonos:
      state: playing
    media_player.elodies_speaker:
      state: playing
    media_player.deck_speaker:
      state: playing
  expect_changes:
    media_player.kitchen_sonos:
      state: paused
    media_player.elodies_speaker:
      state: paused
