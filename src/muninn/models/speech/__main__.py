from muninn.models.speech.child import serve

serve()
