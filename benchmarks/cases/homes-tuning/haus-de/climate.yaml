---
category: climate
tests:
- sentences:
  - Set the baby's room to nineteen and a half degrees
  setup:
    climate.nursery_radiator:
      state: heat
      attributes:
        temperature: 18
  expect_changes:
    climate.nursery_radiator:
      attributes:
        temperature: 19.5
- sentences:
  - Make it 22 degrees in here
  context_device: bookshelf_speakers
  setup:
    climate.living_room_heating:
      state: heat
      attributes:
        temperature: 18
  expect_changes:
    climate.living_room_heating:
      attributes:
        temperature: 22
