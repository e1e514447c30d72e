---
areas:
- name: Hall
  id: hall
  floor: Downstairs
- name: Sitting Room
  id: sitting_room
  floor: Downstairs
- name: Kitchen
  id: kitchen
  floor: Downstairs
- name: Utility Room
  id: utility_room
  floor: Downstairs
- name: Landing
  id: landing
  floor: Upstairs
- name: Master Bedroom
  id: master_bedroom
  floor: Upstairs
- name: Sadhbh's Room
  id: sadhbhs_room
  floor: Upstairs
- name: Box Room
  id: box_room
  floor: Upstairs
- name: Bathroom
  id: bathroom
  floor: Upstairs
- name: Driveway
  id: driveway
- name: Back Garden
  id: back_garden
- name: Garden Room
  id: garden_room
devices:
- name: Hall Lantern
  id: hall_lantern
  area: hall
  info:
    manufacturer: Generic
    model: light
- name: Front Door
  id: front_door
  area: hall
  info:
    manufacturer: Generic
    model: lock
- name: Central Heating
  id: central_heating
  area: hall
  info:
    manufacturer: Generic
    model: climate
- name: Big Light
  id: big_light
  area: sitting_room
  info:
    manufacturer: Generic
    model: light
- name: Standard Lamp
  id: standard_lamp
  area: sitting_room
  info:
    manufacturer: Generic
    model: light
- name: Alcove Strip
  id: alcove_strip
  area: sitting_room
  info:
    manufacturer: Generic
    model: light
- name: Sitting Room Telly
  id: sitting_room_telly
  area: sitting_room
  info:
    manufacturer: Generic
    model: media_player
- name: Bay Window Curtains
  id: bay_window_curtains
  area: sitting_room
  info:
    manufacturer: Generic
    model: cover
- name: Kitchen Spots
  id: kitchen_spots
  area: kitchen
  info:
    manufacturer: Generic
    model: light
- name: Island Pendants
  id: island_pendants
  area: kitchen
  info:
    manufacturer: Generic
    model: light
- name: Kitchen Radio
  id: kitchen_radio
  area: kitchen
  info:
    manufacturer: Generic
    model: media_player
- name: Cooker Hood Fan
  id: cooker_hood_fan
  area: kitchen
  info:
    manufacturer: Generic
    model: fan
- name: Skylight Blind
  id: skylight_blind
  area: kitchen
  info:
    manufacturer: Generic
    model: cover
- name: Patio Blind
  id: patio_blind
  area: kitchen
  info:
    manufacturer: Generic
    model: cover
- name: Dustin
  id: dustin
  area: kitchen
  info:
    manufacturer: Generic
    model: vacuum
- name: Utility Light
  id: utility_light
  area: utility_room
  info:
    manufacturer: Generic
    model: light
- name: Dehumidifier
  id: dehumidifier
  area: utility_room
  info:
    manufacturer: Generic
    model: switch
- name: Back Door
  id: back_door
  area: utility_room
  info:
    manufacturer: Generic
    model: lock
- name: Mains Stopcock
  id: mains_stopcock
  area: utility_room
  info:
    manufacturer: Generic
    model: valve
- name: Landing Light
  id: landing_light
  area: landing
  info:
    manufacturer: Generic
    model: light
- name: Immersion
  id: immersion
  area: landing
  info:
    manufacturer: Generic
    model: switch
- name: Bedside Lamp
  id: bedside_lamp
  area: master_bedroom
  info:
    manufacturer: Generic
    model: light
- name: Master Bedroom Curtains
  id: master_bedroom_curtains
  area: master_bedroom
  info:
    manufacturer: Generic
    model: cover
- name: Electric Blanket
  id: electric_blanket
  area: master_bedroom
  info:
    manufacturer: Generic
    model: switch
- name: Tower Fan
  id: tower_fan
  area: master_bedroom
  info:
    manufacturer: Generic
    model: fan
- name: Sadhbh's Fairy Lights
  id: sadhbhs_fairy_lights
  area: sadhbhs_room
  info:
    manufacturer: Generic
    model: light
- name: Sadhbh's Speaker
  id: sadhbhs_speaker
  area: sadhbhs_room
  info:
    manufacturer: Generic
    model: media_player
- name: Sadhbh's Blackout Blind
  id: sadhbhs_blackout_blind
  area: sadhbhs_room
  info:
    manufacturer: Generic
    model: cover
- name: Desk Lamp
  id: desk_lamp
  area: box_room
  info:
    manufacturer: Generic
    model: light
- name: Box Room Radiator
  id: box_room_radiator
  area: box_room
  info:
    manufacturer: Generic
    model: climate
- name: Box Room Temperature
  id: box_room_temperature
  area: box_room
  info:
    manufacturer: Generic
    model: sensor
- name: Mirror Light
  id: mirror_light
  area: bathroom
  info:
    manufacturer: Generic
    model: light
- name: Bathroom Extractor
  id: bathroom_extractor
  area: bathroom
  info:
    manufacturer: Generic
    model: fan
- name: Bathroom Window
  id: bathroom_window
  area: bathroom
  info:
    manufacturer: Generic
    model: binary_sensor
- name: Driveway Light
  id: driveway_light
  area: driveway
  info:
    manufacturer: Generic
    model: light
- name: Car Charger
  id: car_charger
  area: driveway
  info:
    manufacturer: Generic
    model: switch
- name: Festoon Lights
  id: festoon_lights
  area: back_garden
  info:
    manufacturer: Generic
    model: light
- name: Garden Tap
  id: garden_tap
  area: back_garden
  info:
    manufacturer: Generic
    model: valve
- name: Side Gate
  id: side_gate
  area: back_garden
  info:
    manufacturer: Generic
    model: lock
- name: Garden Room Light
  id: garden_room_light
  area: garden_room
  info:
    manufacturer: Generic
    model: light
- name: Garden Room Heater
  id: garden_room_heater
  area: garden_room
  info:
    manufacturer: Generic
    model: climate
- name: Garden Room Speaker
  id: garden_room_speaker
  area: garden_room
  info:
    manufacturer: Generic
    model: media_player
- name: Shopping List
  id: shopping_list
  info:
    manufacturer: Generic
    model: todo
- name: Jobs List
  id: jobs_list
  info:
    manufacturer: Generic
    model: todo
entities:
- name: Hall Lantern
  id: light.hall_lantern
  area: hall
  device: hall_lantern
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Front Door
  id: lock.front_door
  area: hall
  device: front_door
  state: locked
- name: Central Heating
  id: climate.central_heating
  area: hall
  device: central_heating
  state: heat
  attributes:
    hvac_modes:
    - 'off'
    - heat
    temperature: 18
    current_temperature: 18
    supported_features:
    - climate.ClimateEntityFeature.TARGET_TEMPERATURE
    - climate.ClimateEntityFeature.TURN_ON
    - climate.ClimateEntityFeature.TURN_OFF
- name: Big Light
  id: light.big_light
  area: sitting_room
  device: big_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Standard Lamp
  id: light.standard_lamp
  area: sitting_room
  device: standard_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Alcove Strip
  id: light.alcove_strip
  area: sitting_room
  device: alcove_strip
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Sitting Room Telly
  id: media_player.sitting_room_telly
  area: sitting_room
  device: sitting_room_telly
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.TV
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Bay Window Curtains
  id: cover.bay_window_curtains
  area: sitting_room
  device: bay_window_curtains
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.CURTAIN
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Kitchen Spots
  id: light.kitchen_spots
  area: kitchen
  device: kitchen_spots
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Island Pendants
  id: light.island_pendants
  area: kitchen
  device: island_pendants
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Kitchen Radio
  id: media_player.kitchen_radio
  area: kitchen
  device: kitchen_radio
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.SPEAKER
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Cooker Hood Fan
  id: fan.cooker_hood_fan
  area: kitchen
  device: cooker_hood_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Skylight Blind
  id: cover.skylight_blind
  area: kitchen
  device: skylight_blind
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Patio Blind
  id: cover.patio_blind
  area: kitchen
  device: patio_blind
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Dustin
  id: vacuum.dustin
  area: kitchen
  device: dustin
  state: docked
  attributes:
    supported_features:
    - vacuum.VacuumEntityFeature.START
    - vacuum.VacuumEntityFeature.STOP
    - vacuum.VacuumEntityFeature.STATE
    - vacuum.VacuumEntityFeature.PAUSE
    - vacuum.VacuumEntityFeature.RETURN_HOME
- name: Utility Light
  id: light.utility_light
  area: utility_room
  device: utility_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Dehumidifier
  id: switch.dehumidifier
  area: utility_room
  device: dehumidifier
  state: 'off'
- name: Back Door
  id: lock.back_door
  area: utility_room
  device: back_door
  state: locked
- name: Mains Stopcock
  id: valve.mains_stopcock
  area: utility_room
  device: mains_stopcock
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Landing Light
  id: light.landing_light
  area: landing
  device: landing_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Immersion
  id: switch.immersion
  area: landing
  device: immersion
  state: 'off'
- name: Bedside Lamp
  id: light.bedside_lamp
  area: master_bedroom
  device: bedside_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Master Bedroom Curtains
  id: cover.master_bedroom_curtains
  area: master_bedroom
  device: master_bedroom_curtains
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.CURTAIN
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Electric Blanket
  id: switch.electric_blanket
  area: master_bedroom
  device: electric_blanket
  state: 'off'
- name: Tower Fan
  id: fan.tower_fan
  area: master_bedroom
  device: tower_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Sadhbh's Fairy Lights
  id: light.sadhbhs_fairy_lights
  area: sadhbhs_room
  device: sadhbhs_fairy_lights
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Sadhbh's Speaker
  id: media_player.sadhbhs_speaker
  area: sadhbhs_room
  device: sadhbhs_speaker
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.SPEAKER
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Sadhbh's Blackout Blind
  id: cover.sadhbhs_blackout_blind
  area: sadhbhs_room
  device: sadhbhs_blackout_blind
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Desk Lamp
  id: light.desk_lamp
  area: box_room
  device: desk_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Box Room Radiator
  id: climate.box_room_radiator
  area: box_room
  device: box_room_radiator
  state: heat
  attributes:
    hvac_modes:
    - 'off'
    - heat
    temperature: 18
    current_temperature: 18
    supported_features:
    - climate.ClimateEntityFeature.TARGET_TEMPERATURE
    - climate.ClimateEntityFeature.TURN_ON
    - climate.ClimateEntityFeature.TURN_OFF
- name: Box Room Temperature
  id: sensor.box_room_temperature
  area: box_room
  device: box_room_temperature
  state: '19'
  attributes:
    device_class: sensor.SensorDeviceClass.TEMPERATURE
    state_class: sensor.SensorStateClass.MEASUREMENT
    native_unit_of_measurement: °C
- name: Mirror Light
  id: light.mirror_light
  area: bathroom
  device: mirror_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Bathroom Extractor
  id: fan.bathroom_extractor
  area: bathroom
  device: bathroom_extractor
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Bathroom Window
  id: binary_sensor.bathroom_window
  area: bathroom
  device: bathroom_window
  state: false
  attributes:
    device_class: binary_sensor.BinarySensorDeviceClass.WINDOW
- name: Driveway Light
  id: light.driveway_light
  area: driveway
  device: driveway_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Car Charger
  id: switch.car_charger
  area: driveway
  device: car_charger
  state: 'off'
- name: Festoon Lights
  id: light.festoon_lights
  area: back_garden
  device: festoon_lights
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Garden Tap
  id: valve.garden_tap
  area: back_garden
  device: garden_tap
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Side Gate
  id: lock.side_gate
  area: back_garden
  device: side_gate
  state: locked
- name: Garden Room Light
  id: light.garden_room_light
  area: garden_room
  device: garden_room_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Garden Room Heater
  id: climate.garden_room_heater
  area: garden_room
  device: garden_room_heater
  state: heat
  attributes:
    hvac_modes:
    - 'off'
    - heat
    temperature: 18
    current_temperature: 18
    supported_features:
    - climate.ClimateEntityFeature.TARGET_TEMPERATURE
    - climate.ClimateEntityFeature.TURN_ON
    - climate.ClimateEntityFeature.TURN_OFF
- name: Garden Room Speaker
  id: media_player.garden_room_speaker
  area: garden_room
  device: garden_room_speaker
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.SPEAKER
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Shopping List
  id: todo.shopping_list
  device: shopping_list
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
- name: Jobs List
  id: todo.jobs_list
  device: jobs_list
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
