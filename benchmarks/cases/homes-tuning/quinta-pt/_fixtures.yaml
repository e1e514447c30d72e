---
areas:
- name: Kitchen
  id: kitchen
  floor: Downstairs
- name: Living Room
  id: living_room
  floor: Downstairs
- name: Dining Room
  id: dining_room
  floor: Downstairs
- name: Entrance
  id: entrance
  floor: Downstairs
- name: Master Bedroom
  id: master_bedroom
  floor: Upstairs
- name: Nursery
  id: nursery
  floor: Upstairs
- name: Office
  id: office
  floor: Upstairs
- name: Garage
  id: garage
- name: Courtyard
  id: courtyard
- name: Orchard
  id: orchard
devices:
- name: Island Pendants
  id: island_pendants
  area: kitchen
  info:
    manufacturer: Generic
    model: light
- name: Under Cabinet Lights
  id: under_cabinet_lights
  area: kitchen
  info:
    manufacturer: Generic
    model: light
- name: Espresso Machine
  id: espresso_machine
  area: kitchen
  info:
    manufacturer: Generic
    model: switch
- name: Kitchen Speaker
  id: kitchen_speaker
  area: kitchen
  info:
    manufacturer: Generic
    model: media_player
- name: Kitchen Shutter
  id: kitchen_shutter
  area: kitchen
  info:
    manufacturer: Generic
    model: cover
- name: Candeeiro
  id: candeeiro
  area: living_room
  info:
    manufacturer: Generic
    model: light
- name: Reading Lamp
  id: reading_lamp
  area: living_room
  info:
    manufacturer: Generic
    model: light
- name: Samsung Television
  id: samsung_television
  area: living_room
  info:
    manufacturer: Generic
    model: media_player
- name: Living Room Curtains
  id: living_room_curtains
  area: living_room
  info:
    manufacturer: Generic
    model: cover
- name: Living Room Ceiling Fan
  id: living_room_ceiling_fan
  area: living_room
  info:
    manufacturer: Generic
    model: fan
- name: Living Room Thermostat
  id: living_room_thermostat
  area: living_room
  info:
    manufacturer: Generic
    model: climate
- name: Faísca
  id: faisca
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
- name: East Blind
  id: east_blind
  area: dining_room
  info:
    manufacturer: Generic
    model: cover
- name: West Blind
  id: west_blind
  area: dining_room
  info:
    manufacturer: Generic
    model: cover
- name: Entrance Light
  id: entrance_light
  area: entrance
  info:
    manufacturer: Generic
    model: light
- name: Front Door Lock
  id: front_door_lock
  area: entrance
  info:
    manufacturer: Generic
    model: lock
- name: Master Ceiling Light
  id: master_ceiling_light
  area: master_bedroom
  info:
    manufacturer: Generic
    model: light
- name: Rui's Lamp
  id: ruis_lamp
  area: master_bedroom
  info:
    manufacturer: Generic
    model: light
- name: Ana's Lamp
  id: anas_lamp
  area: master_bedroom
  info:
    manufacturer: Generic
    model: light
- name: Master Ceiling Fan
  id: master_ceiling_fan
  area: master_bedroom
  info:
    manufacturer: Generic
    model: fan
- name: Master Blind
  id: master_blind
  area: master_bedroom
  info:
    manufacturer: Generic
    model: cover
- name: Master Speaker
  id: master_speaker
  area: master_bedroom
  info:
    manufacturer: Generic
    model: media_player
- name: Moon Lamp
  id: moon_lamp
  area: nursery
  info:
    manufacturer: Generic
    model: light
- name: Nursery Heater
  id: nursery_heater
  area: nursery
  info:
    manufacturer: Generic
    model: climate
- name: Humidifier
  id: humidifier
  area: nursery
  info:
    manufacturer: Generic
    model: switch
- name: Nursery Blind
  id: nursery_blind
  area: nursery
  info:
    manufacturer: Generic
    model: cover
- name: Nursery Temperature
  id: nursery_temperature
  area: nursery
  info:
    manufacturer: Generic
    model: sensor
- name: Office Light
  id: office_light
  area: office
  info:
    manufacturer: Generic
    model: light
- name: Office Speaker
  id: office_speaker
  area: office
  info:
    manufacturer: Generic
    model: media_player
- name: Garage Door
  id: garage_door
  area: garage
  info:
    manufacturer: Generic
    model: cover
- name: Garage Tube Light
  id: garage_tube_light
  area: garage
  info:
    manufacturer: Generic
    model: light
- name: Car Charger
  id: car_charger
  area: garage
  info:
    manufacturer: Generic
    model: switch
- name: Festoon Lights
  id: festoon_lights
  area: courtyard
  info:
    manufacturer: Generic
    model: light
- name: Courtyard Awning
  id: courtyard_awning
  area: courtyard
  info:
    manufacturer: Generic
    model: cover
- name: Fountain Pump
  id: fountain_pump
  area: courtyard
  info:
    manufacturer: Generic
    model: switch
- name: Side Gate Lock
  id: side_gate_lock
  area: courtyard
  info:
    manufacturer: Generic
    model: lock
- name: Lemon Tree Irrigation
  id: lemon_tree_irrigation
  area: orchard
  info:
    manufacturer: Generic
    model: valve
- name: Olive Tree Irrigation
  id: olive_tree_irrigation
  area: orchard
  info:
    manufacturer: Generic
    model: valve
- name: Orchard Humidity
  id: orchard_humidity
  area: orchard
  info:
    manufacturer: Generic
    model: sensor
- name: Groceries
  id: groceries
  info:
    manufacturer: Generic
    model: todo
- name: Repairs
  id: repairs
  info:
    manufacturer: Generic
    model: todo
entities:
- name: Island Pendants
  id: light.island_pendants
  area: kitchen
  device: island_pendants
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Under Cabinet Lights
  id: light.under_cabinet_lights
  area: kitchen
  device: under_cabinet_lights
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Espresso Machine
  id: switch.espresso_machine
  area: kitchen
  device: espresso_machine
  state: 'off'
- name: Kitchen Speaker
  id: media_player.kitchen_speaker
  area: kitchen
  device: kitchen_speaker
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
- name: Kitchen Shutter
  id: cover.kitchen_shutter
  area: kitchen
  device: kitchen_shutter
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.SHUTTER
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Candeeiro
  id: light.candeeiro
  area: living_room
  device: candeeiro
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Reading Lamp
  id: light.reading_lamp
  area: living_room
  device: reading_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Samsung Television
  id: media_player.samsung_television
  area: living_room
  device: samsung_television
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
- name: Living Room Curtains
  id: cover.living_room_curtains
  area: living_room
  device: living_room_curtains
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.CURTAIN
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Living Room Ceiling Fan
  id: fan.living_room_ceiling_fan
  area: living_room
  device: living_room_ceiling_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Living Room Thermostat
  id: climate.living_room_thermostat
  area: living_room
  device: living_room_thermostat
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
- name: Faísca
  id: vacuum.faisca
  area: living_room
  device: faisca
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
- name: East Blind
  id: cover.east_blind
  area: dining_room
  device: east_blind
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: West Blind
  id: cover.west_blind
  area: dining_room
  device: west_blind
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Entrance Light
  id: light.entrance_light
  area: entrance
  device: entrance_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Front Door Lock
  id: lock.front_door_lock
  area: entrance
  device: front_door_lock
  state: locked
- name: Master Ceiling Light
  id: light.master_ceiling_light
  area: master_bedroom
  device: master_ceiling_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Rui's Lamp
  id: light.ruis_lamp
  area: master_bedroom
  device: ruis_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Ana's Lamp
  id: light.anas_lamp
  area: master_bedroom
  device: anas_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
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
- name: Master Blind
  id: cover.master_blind
  area: master_bedroom
  device: master_blind
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Master Speaker
  id: media_player.master_speaker
  area: master_bedroom
  device: master_speaker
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
- name: Moon Lamp
  id: light.moon_lamp
  area: nursery
  device: moon_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Nursery Heater
  id: climate.nursery_heater
  area: nursery
  device: nursery_heater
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
- name: Humidifier
  id: switch.humidifier
  area: nursery
  device: humidifier
  state: 'off'
- name: Nursery Blind
  id: cover.nursery_blind
  area: nursery
  device: nursery_blind
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Nursery Temperature
  id: sensor.nursery_temperature
  area: nursery
  device: nursery_temperature
  state: '17'
  attributes:
    device_class: sensor.SensorDeviceClass.TEMPERATURE
    state_class: sensor.SensorStateClass.MEASUREMENT
    native_unit_of_measurement: °C
- name: Office Light
  id: light.office_light
  area: office
  device: office_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Office Speaker
  id: media_player.office_speaker
  area: office
  device: office_speaker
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
- name: Garage Door
  id: cover.garage_door
  area: garage
  device: garage_door
  state: closed
  attributes:
    device_class: cover.CoverDeviceClass.GARAGE
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
- name: Garage Tube Light
  id: light.garage_tube_light
  area: garage
  device: garage_tube_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Car Charger
  id: switch.car_charger
  area: garage
  device: car_charger
  state: 'off'
- name: Festoon Lights
  id: light.festoon_lights
  area: courtyard
  device: festoon_lights
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Courtyard Awning
  id: cover.courtyard_awning
  area: courtyard
  device: courtyard_awning
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.AWNING
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Fountain Pump
  id: switch.fountain_pump
  area: courtyard
  device: fountain_pump
  state: 'off'
- name: Side Gate Lock
  id: lock.side_gate_lock
  area: courtyard
  device: side_gate_lock
  state: locked
- name: Lemon Tree Irrigation
  id: valve.lemon_tree_irrigation
  area: orchard
  device: lemon_tree_irrigation
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Olive Tree Irrigation
  id: valve.olive_tree_irrigation
  area: orchard
  device: olive_tree_irrigation
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Orchard Humidity
  id: sensor.orchard_humidity
  area: orchard
  device: orchard_humidity
  state: '63'
  attributes:
    device_class: sensor.SensorDeviceClass.HUMIDITY
    state_class: sensor.SensorStateClass.MEASUREMENT
    native_unit_of_measurement: '%'
- name: Groceries
  id: todo.groceries
  device: groceries
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
- name: Repairs
  id: todo.repairs
  device: repairs
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
