class Site < ActiveRecord::Base
  has_many :plots
  has_many :applicants
end
