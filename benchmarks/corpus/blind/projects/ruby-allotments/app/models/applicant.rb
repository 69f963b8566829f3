class Applicant < ActiveRecord::Base
  belongs_to :site
end
