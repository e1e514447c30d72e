---
category: cover
tests:
- sentences:
  - Pull back the curtains so we can see the lake
  setup:
    cover.lake_drapes:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    cover.lake_drapes:
      state: open
  ignore_changes:
    cover.lake_drapes:
    - current_position
- sentences:
  - Blind halfway, please
  context_device: bedroom_tv
  setup:
    cover.primary_shade:
      state: open
      attributes:
        current_position: 100
    cover.guest_shade:
      state: open
      attributes:
        current_position: 100
    cover.nursery_shade:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    cover.primary_shade:
      state: open
      attributes:
        current_position: 50
- sentences:
  - Roll down every shade upstairs other than the guest room's
  setup:
    cover.primary_shade:
      state: open
      attributes:
        current_position: 100
    cover.nursery_shade:
      state: open
      attributes:
        current_position: 100
    cover.guest_shade:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    cover.primary_shade:
      state: closed
    cover.nursery_shade:
      state: closed
  ignore_changes:
    cover.primary_shade:
    - current_position
    cover.nursery_shade:
    - current_position
- sentences:
  - Open up the garage, just the door on the right
  setup:
    cover.right_garage_door:
      state: closed
    cover.left_garage_door:
      state: closed
  expect_changes:
    cover.right_garage_door:
      state: open
  ignore_changes:
    cover.right_garage_door:
    - current_position
