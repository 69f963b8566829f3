version: 1
table: entry-points
description: >-
  How frameworks mark the functions that they run. Here `call` is a plain name, in which `*` stands
  for any text: that of the decorator, of the registering call, of the class or one of its bases,
  or of the function (`default` for a default export).
columns:
  form:
    description: What `call` names.
    enum: [decorator, registration, class, function]
  kind:
    description: The kind of entry point.
    enum: [route, job, consumer, page, command]
  label:
    description: A regular expression for the start of a registration's first argument.
    type: string
    format: regex
  methods:
    description: The methods of a class that are run. Every public one when left out.
    type: array
    items: {type: string}
  path:
    description: A regular expression that the file's path must match.
    type: string
    format: regex
rows:
  - language: javascript
    form: registration
    kind: route
    call: [get, post, put, patch, delete, all, head, options, use, route, ws]
    label: '[/*]'
    source: https://expressjs.com/en/guide/routing.html
  - language: javascript
    form: registration
    kind: route
    call: [createServer, defineEventHandler, serve]
    source: https://nodejs.org/api/http.html
  - language: javascript
    form: registration
    kind: route
    call: [query, mutation]
    imports: [trpc, rocedure]
    source: https://trpc.io/docs/server/procedures
  - language: javascript
    form: registration
    kind: page
    call: [render, hydrateRoot, createApp, Route]
    imports: [react-dom, react-router, createApp]
    source: https://react.dev/reference/react-dom/client/createRoot
  - language: javascript
    form: registration
    kind: consumer
    call: [Worker, process, consume, subscribe, run]
    imports: [bull, amqplib, kafkajs, pubsub]
    source: https://docs.bullmq.io/guide/workers
  - language: javascript
    form: registration
    kind: job
    call: [schedule, scheduleJob, CronJob]
    imports: [cron, node-schedule]
    source: https://github.com/node-cron/node-cron
  - language: javascript
    form: registration
    kind: command
    call: [action, command]
    imports: [commander, yargs]
    source: https://github.com/tj/commander.js
  - language: javascript
    form: decorator
    kind: route
    call: [Get, Post, Put, Patch, Delete, All, Query, Mutation, ResolveField, SubscribeMessage]
    source: https://docs.nestjs.com/controllers
  - language: javascript
    form: decorator
    kind: job
    call: [Cron, Interval, Timeout, Process]
    source: https://docs.nestjs.com/techniques/task-scheduling
  - language: javascript
    form: decorator
    kind: consumer
    call: [MessagePattern, EventPattern, OnEvent]
    source: https://docs.nestjs.com/microservices/basics
  - language: javascript
    form: class
    kind: consumer
    call: [WorkerHost]
    methods: [process]
    source: https://docs.nestjs.com/techniques/queues
  - language: javascript
    form: class
    kind: page
    call: [Component]
    imports: ['@angular/core']
    path: page
    source: https://angular.dev/guide/components
  - language: javascript
    form: function
    kind: route
    call: [GET, POST, PUT, PATCH, DELETE]
    path: '(route|\+server)\.\w+$'
    source: https://nextjs.org/docs/app/api-reference/file-conventions/route
  - language: javascript
    form: function
    kind: route
    call: [default]
    path: '(^|/)pages/api/'
    source: https://nextjs.org/docs/pages/building-your-application/routing/api-routes
  - language: javascript
    form: function
    kind: page
    call: [default, getServerSideProps, getStaticProps]
    path: '(^|/)pages/|(^|/)page\.\w+$'
    source: https://nextjs.org/docs/app/api-reference/file-conventions/page
  - language: javascript
    form: function
    kind: route
    call: [loader, action]
    path: '(^|/)routes/'
    source: https://reactrouter.com/start/framework/route-module
  - language: javascript
    form: function
    kind: consumer
    call: [handler]
    imports: [aws-lambda]
    source: https://docs.aws.amazon.com/lambda/latest/dg/nodejs-handler.html
  - language: python
    form: decorator
    kind: route
    call: [get, post, put, patch, delete, route, api_route, websocket, api_view, action, view_config]
    source: https://flask.palletsprojects.com/en/stable/api/#flask.Flask.route
  - language: python
    form: decorator
    kind: route
    call: [field, mutation]
    imports: [strawberry, ariadne]
    source: https://strawberry.rocks/docs/types/resolvers
  - language: python
    form: decorator
    kind: job
    call: [task, shared_task, periodic_task, job, scheduled_job, actor]
    source: https://docs.celeryq.dev/en/stable/userguide/tasks.html
  - language: python
    form: decorator
    kind: consumer
    call: [receiver, subscriber, agent]
    source: https://docs.djangoproject.com/en/stable/topics/signals/
  - language: python
    form: decorator
    kind: command
    call: [command, group]
    source: https://click.palletsprojects.com/en/stable/commands-and-groups/
  - language: python
    form: registration
    kind: route
    call: [path, re_path, url, add_url_rule, add_api_route, add_route, Route, add_get, add_post]
    imports: [urlpatterns, add_url_rule, add_api_route, add_route, starlette, aiohttp]
    source: https://docs.djangoproject.com/en/stable/ref/urls/
  - language: python
    form: class
    kind: route
    call: [View, APIView, '*APIView', '*ViewSet', TemplateView, ListView, DetailView, FormView, MethodView, Resource, RequestHandler]
    methods: [get, post, put, patch, delete, list, create, retrieve, update, destroy, 'get_*', 'perform_*', form_valid]
    source: https://docs.djangoproject.com/en/stable/ref/class-based-views/base/
  - language: python
    form: class
    kind: route
    call: [Mutation, ObjectType]
    methods: ['mutate*', perform_mutation, 'resolve_*']
    source: https://docs.graphene-python.org/en/latest/types/mutations/
  - language: python
    form: class
    kind: command
    call: [BaseCommand]
    methods: [handle]
    source: https://docs.djangoproject.com/en/stable/howto/custom-management-commands/
  - language: python
    form: function
    kind: consumer
    call: [lambda_handler]
    source: https://docs.aws.amazon.com/lambda/latest/dg/python-handler.html
  - language: go
    form: registration
    kind: route
    call: [Handle, HandleFunc, GET, POST, PUT, PATCH, DELETE, Any, Get, Post, Put, Patch, Delete]
    label: '([A-Z]+ )?/|$'
    source: https://go.dev/blog/routing-enhancements
  - language: go
    form: registration
    kind: job
    call: [AddFunc, AddJob, NewTask]
    imports: [cron]
    source: https://github.com/robfig/cron
  - language: go
    form: registration
    kind: consumer
    call: [Subscribe, QueueSubscribe, Consume]
    source: https://github.com/nats-io/nats.go
  - language: go
    form: registration
    kind: command
    call: [Command]
    imports: [cobra, 'urfave/cli']
    source: https://github.com/spf13/cobra
  - language: go
    form: function
    kind: route
    call: [ServeHTTP]
    source: https://go.dev/doc/articles/wiki/
  - language: go
    form: function
    kind: command
    call: [main]
    source: https://go.dev/ref/spec#Program_execution
  - language: java
    form: decorator
    kind: route
    call: [GetMapping, PostMapping, PutMapping, PatchMapping, DeleteMapping, RequestMapping, QueryMapping, MutationMapping]
    source: https://docs.spring.io/spring-framework/reference/web/webmvc/mvc-controller/ann-requestmapping.html
  - language: kotlin
    form: decorator
    kind: route
    call: [GetMapping, PostMapping, PutMapping, PatchMapping, DeleteMapping, RequestMapping, QueryMapping, MutationMapping]
    source: https://docs.spring.io/spring-framework/reference/web/webmvc/mvc-controller/ann-requestmapping.html
  - language: java
    form: decorator
    kind: route
    call: [GET, POST, PUT, PATCH, DELETE, Get, Post, Put, Delete]
    source: https://jakarta.ee/specifications/restful-ws/
  - language: kotlin
    form: decorator
    kind: route
    call: [GET, POST, PUT, PATCH, DELETE, Get, Post, Put, Delete]
    source: https://jakarta.ee/specifications/restful-ws/
  - language: java
    form: decorator
    kind: job
    call: [Scheduled]
    source: https://docs.spring.io/spring-framework/reference/integration/scheduling.html
  - language: kotlin
    form: decorator
    kind: job
    call: [Scheduled]
    source: https://docs.spring.io/spring-framework/reference/integration/scheduling.html
  - language: java
    form: decorator
    kind: consumer
    call: [KafkaListener, RabbitListener, JmsListener, SqsListener, EventListener, Incoming]
    source: https://docs.spring.io/spring-kafka/reference/
  - language: kotlin
    form: decorator
    kind: consumer
    call: [KafkaListener, RabbitListener, JmsListener, SqsListener, EventListener, Incoming]
    source: https://docs.spring.io/spring-kafka/reference/
  - language: java
    form: class
    kind: route
    call: [HttpServlet]
    methods: ['do*', service]
    source: https://jakarta.ee/specifications/servlet/
  - language: kotlin
    form: class
    kind: route
    call: [HttpServlet]
    methods: ['do*', service]
    source: https://jakarta.ee/specifications/servlet/
  - language: java
    form: class
    kind: command
    call: [CommandLineRunner, ApplicationRunner]
    methods: [run]
    source: https://docs.spring.io/spring-boot/reference/features/spring-application.html
  - language: kotlin
    form: class
    kind: command
    call: [CommandLineRunner, ApplicationRunner]
    methods: [run]
    source: https://docs.spring.io/spring-boot/reference/features/spring-application.html
  - language: java
    form: registration
    kind: route
    call: [get, post, put, patch, delete, createContext]
    label: '/'
    source: https://ktor.io/docs/server-routing.html
  - language: kotlin
    form: registration
    kind: route
    call: [get, post, put, patch, delete, createContext]
    label: '/'
    source: https://ktor.io/docs/server-routing.html
  - language: java
    form: function
    kind: command
    call: [main]
    source: https://docs.oracle.com/javase/specs/jls/se21/html/jls-12.html
  - language: kotlin
    form: function
    kind: command
    call: [main]
    source: https://docs.oracle.com/javase/specs/jls/se21/html/jls-12.html
  - language: kotlin
    form: class
    kind: page
    call: ['*Activity', '*Fragment']
    methods: ['on*']
    source: https://developer.android.com/guide/components/activities/activity-lifecycle
  - language: csharp
    form: decorator
    kind: route
    call: [HttpGet, HttpPost, HttpPut, HttpPatch, HttpDelete, Route]
    source: https://learn.microsoft.com/aspnet/core/mvc/controllers/routing
  - language: csharp
    form: registration
    kind: route
    call: [MapGet, MapPost, MapPut, MapPatch, MapDelete]
    source: https://learn.microsoft.com/aspnet/core/fundamentals/minimal-apis
  - language: csharp
    form: class
    kind: route
    call: [Controller, ControllerBase, Hub]
    source: https://learn.microsoft.com/aspnet/core/web-api/
  - language: csharp
    form: class
    kind: job
    call: [BackgroundService, IHostedService, IJob, IScheduledTask]
    methods: ['Execute*', StartAsync]
    source: https://learn.microsoft.com/aspnet/core/fundamentals/host/hosted-services
  - language: csharp
    form: class
    kind: consumer
    call: [IConsumer, IRequestHandler, INotificationHandler]
    methods: [Consume, Handle]
    source: https://masstransit.io/documentation/concepts/consumers
  - language: csharp
    form: function
    kind: command
    call: [Main]
    source: https://learn.microsoft.com/dotnet/csharp/fundamentals/program-structure/main-command-line
  - language: ruby
    form: class
    kind: route
    call: ['*Controller']
    source: https://guides.rubyonrails.org/action_controller_overview.html
  - language: ruby
    form: class
    kind: job
    call: ['*Job', '*Worker']
    methods: [perform]
    source: https://guides.rubyonrails.org/active_job_basics.html
  - language: ruby
    form: registration
    kind: route
    call: [get, post, put, patch, delete]
    label: '/'
    source: https://sinatrarb.com/intro.html
  - language: ruby
    form: registration
    kind: command
    call: [task]
    source: https://ruby.github.io/rake/
  - language: php
    form: class
    kind: route
    call: ['*Controller']
    source: https://laravel.com/docs/controllers
  - language: php
    form: class
    kind: job
    call: [ShouldQueue]
    methods: [handle]
    source: https://laravel.com/docs/queues
  - language: php
    form: class
    kind: command
    call: [Command]
    methods: [handle, execute]
    source: https://laravel.com/docs/artisan
  - language: php
    form: decorator
    kind: route
    call: [Route]
    source: https://symfony.com/doc/current/routing.html
  - language: php
    form: registration
    kind: route
    call: [get, post, put, patch, delete, any]
    imports: ['Route::', '$app->']
    source: https://laravel.com/docs/routing
  - language: rust
    form: decorator
    kind: route
    call: [get, post, put, patch, delete, route]
    source: https://actix.rs/docs/url-dispatch
  - language: rust
    form: registration
    kind: route
    call: [route]
    label: '/|$'
    source: https://docs.rs/axum/latest/axum/struct.Router.html
  - language: rust
    form: function
    kind: command
    call: [main]
    source: https://doc.rust-lang.org/reference/crates-and-source-files.html
  - language: cpp
    form: function
    kind: command
    call: [main]
    source: https://en.cppreference.com/w/cpp/language/main_function
  - language: cpp
    form: registration
    kind: route
    call: [Get, Post, Put, Delete]
    label: '/'
    source: https://github.com/yhirose/cpp-httplib
