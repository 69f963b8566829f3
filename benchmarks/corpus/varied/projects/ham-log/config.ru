require_relative "app"
run HamLog
