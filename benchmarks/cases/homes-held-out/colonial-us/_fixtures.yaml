# Temperatures are in Celsius, as in the example, whose thermostats have no unit attribute.
---
areas:
- name: Front Hall
  id: front_hall
  floor: First Floor
- name: Living Room
  id: living_room
  floor: First Floor
- name: Dining Room
  id: dining_room
  floor: First Floor
- name: Kitchen
  id: kitchen
  floor: First Floor
- name: Study
  id: study
  floor: First Floor
- name: Master Bedroom
  id: master_bedroom
  floor: Upstairs
- name: Abigail's Room
  id: abigails_room
  floor: Upstairs
- name: Nursery
  id: nursery
  floor: Upstairs
- name: Rec Room
  id: rec_room
  floor: Basement
- name: Utility Room
  id: utility_room
  floor: Basement
- name: Barn
  id: barn
- name: Front Yard
  id: front_yard
devices:
- name: Hall Lantern
  id: hall_lantern
  area: front_hall
  info:
    manufacturer: Generic
    model: light
- name: Front Door
  id: front_door
  area: front_hall
  info:
    manufacturer: Generic
    model: lock
- name: Window Candles
  id: window_candles
  area: front_hall
  info:
    manufacturer: Generic
    model: switch
- name: Mantel Lights
  id: mantel_lights
  area: living_room
  info:
    manufacturer: Generic
    model: light
- name: Piano Lamp
  id: piano_lamp
  area: living_room
  info:
    manufacturer: Generic
    model: light
- name: Bay Window Drapes
  id: bay_window_drapes
  area: living_room
  info:
    manufacturer: Generic
    model: cover
- name: Downstairs Thermostat
  id: downstairs_thermostat
  area: living_room
  info:
    manufacturer: Generic
    model: climate
- name: Paul Revere
  id: paul_revere
  area: living_room
  info:
    manufacturer: Generic
    model: vacuum
- name: Chandelier
  id: chandelier
  area: dining_room
  info:
    manufacturer: Generic
    model: light
- name: China Cabinet Light
  id: china_cabinet_light
  area: dining_room
  info:
    manufacturer: Generic
    model: light
- name: Island Pendants
  id: island_pendants
  area: kitchen
  info:
    manufacturer: Generic
    model: light
- name: Pantry Light
  id: pantry_light
  area: kitchen
  info:
    manufacturer: Generic
    model: light
- name: Range Hood Fan
  id: range_hood_fan
  area: kitchen
  info:
    manufacturer: Generic
    model: fan
- name: Coffee Maker
  id: coffee_maker
  area: kitchen
  info:
    manufacturer: Generic
    model: switch
- name: Kitchen Radio
  id: kitchen_radio
  area: kitchen
  info:
    manufacturer: Generic
    model: media_player
- name: Back Door
  id: back_door
  area: kitchen
  info:
    manufacturer: Generic
    model: lock
- name: Banker's Lamp
  id: bankers_lamp
  area: study
  info:
    manufacturer: Generic
    model: light
- name: Study Shade
  id: study_shade
  area: study
  info:
    manufacturer: Generic
    model: cover
- name: Bookshelf Speaker
  id: bookshelf_speaker
  area: study
  info:
    manufacturer: Generic
    model: media_player
- name: Nightstand Lamp
  id: nightstand_lamp
  area: master_bedroom
  info:
    manufacturer: Generic
    model: light
- name: Street Side Shade
  id: street_side_shade
  area: master_bedroom
  info:
    manufacturer: Generic
    model: cover
- name: Garden Side Shade
  id: garden_side_shade
  area: master_bedroom
  info:
    manufacturer: Generic
    model: cover
- name: Master Ceiling Fan
  id: master_ceiling_fan
  area: master_bedroom
  info:
    manufacturer: Generic
    model: fan
- name: Upstairs Thermostat
  id: upstairs_thermostat
  area: master_bedroom
  info:
    manufacturer: Generic
    model: climate
- name: Moon Lamp
  id: moon_lamp
  area: abigails_room
  info:
    manufacturer: Generic
    model: light
- name: Abigail's Box Fan
  id: abigails_box_fan
  area: abigails_room
  info:
    manufacturer: Generic
    model: fan
- name: Night Light
  id: night_light
  area: nursery
  info:
    manufacturer: Generic
    model: light
- name: Blackout Curtains
  id: blackout_curtains
  area: nursery
  info:
    manufacturer: Generic
    model: cover
- name: Humidifier
  id: humidifier
  area: nursery
  info:
    manufacturer: Generic
    model: switch
- name: Nursery Window
  id: nursery_window
  area: nursery
  info:
    manufacturer: Generic
    model: binary_sensor
- name: Pool Table Light
  id: pool_table_light
  area: rec_room
  info:
    manufacturer: Generic
    model: light
- name: Rec Room TV
  id: rec_room_tv
  area: rec_room
  info:
    manufacturer: Generic
    model: media_player
- name: Basement Shark
  id: basement_shark
  area: rec_room
  info:
    manufacturer: Generic
    model: vacuum
- name: Workbench Light
  id: workbench_light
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
- name: Bulkhead Door
  id: bulkhead_door
  area: utility_room
  info:
    manufacturer: Generic
    model: lock
- name: Water Main
  id: water_main
  area: utility_room
  info:
    manufacturer: Generic
    model: valve
- name: Utility Room Temperature
  id: utility_room_temperature
  area: utility_room
  info:
    manufacturer: Generic
    model: sensor
- name: Barn Overhead Door
  id: barn_overhead_door
  area: barn
  info:
    manufacturer: Generic
    model: cover
- name: Hayloft Light
  id: hayloft_light
  area: barn
  info:
    manufacturer: Generic
    model: light
- name: Lamppost
  id: lamppost
  area: front_yard
  info:
    manufacturer: Generic
    model: light
- name: Hydrangea Soaker Hose
  id: hydrangea_soaker_hose
  area: front_yard
  info:
    manufacturer: Generic
    model: valve
- name: Stop and Shop List
  id: stop_and_shop_list
  info:
    manufacturer: Generic
    model: todo
- name: Weekend Chores
  id: weekend_chores
  info:
    manufacturer: Generic
    model: todo
entities:
- name: Hall Lantern
  id: light.hall_lantern
  area: front_hall
  device: hall_lantern
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Front Door
  id: lock.front_door
  area: front_hall
  device: front_door
  state: locked
- name: Window Candles
  id: switch.window_candles
  area: front_hall
  device: window_candles
  state: 'off'
- name: Mantel Lights
  id: light.mantel_lights
  area: living_room
  device: mantel_lights
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Piano Lamp
  id: light.piano_lamp
  area: living_room
  device: piano_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Bay Window Drapes
  id: cover.bay_window_drapes
  area: living_room
  device: bay_window_drapes
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.CURTAIN
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Downstairs Thermostat
  id: climate.downstairs_thermostat
  area: living_room
  device: downstairs_thermostat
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
- name: Paul Revere
  id: vacuum.paul_revere
  area: living_room
  device: paul_revere
  state: docked
  attributes:
    supported_features:
    - vacuum.VacuumEntityFeature.START
    - vacuum.VacuumEntityFeature.STOP
    - vacuum.VacuumEntityFeature.STATE
    - vacuum.VacuumEntityFeature.PAUSE
    - vacuum.VacuumEntityFeature.RETURN_HOME
- name: Chandelier
  id: light.chandelier
  area: dining_room
  device: chandelier
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: China Cabinet Light
  id: light.china_cabinet_light
  area: dining_room
  device: china_cabinet_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Island Pendants
  id: light.island_pendants
  area: kitchen
  device: island_pendants
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Pantry Light
  id: light.pantry_light
  area: kitchen
  device: pantry_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Range Hood Fan
  id: fan.range_hood_fan
  area: kitchen
  device: range_hood_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Coffee Maker
  id: switch.coffee_maker
  area: kitchen
  device: coffee_maker
  state: 'off'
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
- name: Back Door
  id: lock.back_door
  area: kitchen
  device: back_door
  state: locked
- name: Banker's Lamp
  id: light.bankers_lamp
  area: study
  device: bankers_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Study Shade
  id: cover.study_shade
  area: study
  device: study_shade
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Bookshelf Speaker
  id: media_player.bookshelf_speaker
  area: study
  device: bookshelf_speaker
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
- name: Nightstand Lamp
  id: light.nightstand_lamp
  area: master_bedroom
  device: nightstand_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Street Side Shade
  id: cover.street_side_shade
  area: master_bedroom
  device: street_side_shade
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Garden Side Shade
  id: cover.garden_side_shade
  area: master_bedroom
  device: garden_side_shade
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Master Ceiling Fan
  id: fan.master_ceiling_fan
  area: master_bedroom
  device: master_ceiling_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Upstairs Thermostat
  id: climate.upstairs_thermostat
  area: master_bedroom
  device: upstairs_thermostat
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
- name: Moon Lamp
  id: light.moon_lamp
  area: abigails_room
  device: moon_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Abigail's Box Fan
  id: fan.abigails_box_fan
  area: abigails_room
  device: abigails_box_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Night Light
  id: light.night_light
  area: nursery
  device: night_light
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Blackout Curtains
  id: cover.blackout_curtains
  area: nursery
  device: blackout_curtains
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.CURTAIN
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Humidifier
  id: switch.humidifier
  area: nursery
  device: humidifier
  state: 'off'
- name: Nursery Window
  id: binary_sensor.nursery_window
  area: nursery
  device: nursery_window
  state: false
  attributes:
    device_class: binary_sensor.BinarySensorDeviceClass.WINDOW
- name: Pool Table Light
  id: light.pool_table_light
  area: rec_room
  device: pool_table_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Rec Room TV
  id: media_player.rec_room_tv
  area: rec_room
  device: rec_room_tv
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
- name: Basement Shark
  id: vacuum.basement_shark
  area: rec_room
  device: basement_shark
  state: docked
  attributes:
    supported_features:
    - vacuum.VacuumEntityFeature.START
    - vacuum.VacuumEntityFeature.STOP
    - vacuum.VacuumEntityFeature.STATE
    - vacuum.VacuumEntityFeature.PAUSE
    - vacuum.VacuumEntityFeature.RETURN_HOME
- name: Workbench Light
  id: light.workbench_light
  area: utility_room
  device: workbench_light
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
- name: Bulkhead Door
  id: lock.bulkhead_door
  area: utility_room
  device: bulkhead_door
  state: locked
- name: Water Main
  id: valve.water_main
  area: utility_room
  device: water_main
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Utility Room Temperature
  id: sensor.utility_room_temperature
  area: utility_room
  device: utility_room_temperature
  state: '19'
  attributes:
    device_class: sensor.SensorDeviceClass.TEMPERATURE
    state_class: sensor.SensorStateClass.MEASUREMENT
    native_unit_of_measurement: °C
- name: Barn Overhead Door
  id: cover.barn_overhead_door
  area: barn
  device: barn_overhead_door
  state: closed
  attributes:
    device_class: cover.CoverDeviceClass.GARAGE
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
- name: Hayloft Light
  id: light.hayloft_light
  area: barn
  device: hayloft_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Lamppost
  id: light.lamppost
  area: front_yard
  device: lamppost
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Hydrangea Soaker Hose
  id: valve.hydrangea_soaker_hose
  area: front_yard
  device: hydrangea_soaker_hose
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Stop and Shop List
  id: todo.stop_and_shop_list
  device: stop_and_shop_list
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
- name: Weekend Chores
  id: todo.weekend_chores
  device: weekend_chores
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
